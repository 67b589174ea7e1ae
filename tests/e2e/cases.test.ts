import path from 'node:path';
import { isFairCase } from '../../grader/generate/arrivals';
import { WRONG_SOLUTIONS } from '../fixtures/wrongSolutions';
import { edit, filesIn, folderWith, read, ROOT, write } from '../support/files';
import {
  classOf,
  gradeAll,
  labkit,
  labWith,
  SOLUTION,
  solutionWith,
  STARTER,
} from '../support/labkit';

const casesIn = (files) =>
  Object.keys(files)
    .filter((name) => name.endsWith('.txt'))
    .map((name) => [name, files[name], files[name.replace('.txt', '.out')]]);

test.each(casesIn(filesIn('testdata')))(
  '%s rests on no tie and no rounding',
  (_name, input, output) => {
    expect(isFairCase(input, output)).toBe(true);
  },
);

test.each([
  ['an arrival as a service ends', '0 1', '0 1 served\n1 2 served'],
  ['an average on a rounding boundary', '0 0.999', '0 1 served\n1 2 served'],
])('a case with %s is not fair', (_name, input, output) => {
  expect(isFairCase(input, output)).toBe(false);
});

test("the first five cases give the handout's results", () => {
  const answers = [1, 2, 3, 4, 5].map((n) =>
    read(`testdata/TESTDATA${n}.out`).trim().split('\n').at(-1),
  );
  expect(answers).toEqual(['0.000 1 0', '0.000 4 0', '0.450 2 8', '0.614 7 0', '0.405 76 24']);
});

test('every wrong solution is caught, and by the first five as the docs say', async () => {
  const wrong = Object.entries(WRONG_SOLUTIONS).map(([name, edits]) => [
    name,
    solutionWith(...edits),
  ]);
  const results = await gradeAll(classOf({ ...Object.fromEntries(wrong), right: SOLUTION }), ROOT);
  const missedBy = (isUsed) =>
    Object.keys(results).filter((name) =>
      results[name].cases
        .filter(isUsed)
        .every(({ status }) => status === 'pass' || status === 'skipped'),
    );

  expect(missedBy(() => true)).toEqual(['right']);
  const caught = wrong.length + 1 - missedBy(({ name }) => name.startsWith('TESTDATA')).length;
  expect(read('docs/figures.md')).toContain(
    `The handout's five catch ${caught} of the ${wrong.length}`,
  );
});

describe('labkit cases', () => {
  const generate = async (seed, ...more) => {
    const out = path.join(folderWith(), 'new');
    return {
      out,
      ...(await labkit(['cases', '--seed', seed, '--count', '8', '--out', out, ...more])),
    };
  };

  test('writes fair cases that depend on the seed alone', async () => {
    const [first, again, other] = await Promise.all(
      ['4711', '4711', '4712'].map((seed) => generate(seed)),
    );
    const files = filesIn(first.out);
    expect(files).toEqual(filesIn(again.out));
    expect(files).not.toEqual(filesIn(other.out));
    expect(casesIn(files).map(([, input, output]) => isFairCase(input, output))).toEqual(
      Array(8).fill(true),
    );
    expect(Object.keys(files).join()).not.toContain('4711');
    expect((await labkit(['grade', folderWith(SOLUTION), '--cases', first.out])).code).toBe(0);
  });

  test('takes no answers from a starter that has been changed', async () => {
    const lab = write(labWith(filesIn('testdata'), { caseGenerator: 'arrival-times' }), {
      'starter/LabOneA.ts': edit(STARTER, '= 1.0', '= 2.0'),
    });
    expect(await generate('1', '--lab', lab)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("does not pass the lab's own cases"),
    });
  });
});

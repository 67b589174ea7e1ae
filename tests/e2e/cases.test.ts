import path from 'node:path';
import { WRONG_SOLUTIONS } from '../fixtures/wrongSolutions';
import { built } from '../support/designs';
import { edit, filesIn, folderWith, read, ROOT, write } from '../support/files';
import {
  classOf,
  gradeAll,
  KIT_GENERATOR,
  labkit,
  labWith,
  SOLUTION,
  solutionWith,
  STARTER,
} from '../support/labkit';

const referee = built('generate/referee').refereeOf(built('lab/lab').loadLab(ROOT));
const objectionsTo = async (cases) => (await referee)(cases);
const casesIn = (files) =>
  Object.keys(files)
    .filter((name) => name.endsWith('.txt'))
    .map((name) => ({ input: files[name], output: files[name.replace('.txt', '.out')] }));

/**
 * The last lines that sound programs could print, worked out apart from the lab's own code: with
 * ties broken either way, and with the sum of waits a hair off.
 */
function soundAnswers({ input }) {
  const arrivals = input
    .trim()
    .split(/\s+/)
    .map(Number)
    .sort((a, b) => a - b);
  const answers = [-1e-7, 1e-7].map((error) => {
    const starts: number[] = [];
    let waited = 0;
    for (const time of arrivals) {
      if (starts.filter((start) => start + 1 + error > time).length < 2) {
        starts.push(Math.max(time, (starts.at(-1) ?? -1) + 1));
        waited += starts.at(-1)! - time;
      }
    }
    const average = Math.abs(waited / starts.length + error).toFixed(3);
    return `${average} ${starts.length} ${arrivals.length - starts.length}`;
  });
  return [...new Set(answers)];
}

test.each([
  ['0 1', 'two events are at the same time'],
  ['0 0.999', 'the average is on a rounding boundary'],
])('%s is not a fair case: %s', async (input, objection) => {
  expect(await objectionsTo([{ input, output: '0 1 served\n1 2 served' }])).toEqual([objection]);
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
    expect(casesIn(files).map(soundAnswers)).toEqual(
      casesIn(files).map(({ output }) => [output.trim().split('\n').at(-1)]),
    );
    expect(Object.keys(files).join()).not.toContain('4711');
    expect((await labkit(['grade', folderWith(SOLUTION), '--cases', first.out])).code).toBe(0);
  });

  test('takes no answers from a starter that has been changed', async () => {
    const lab = write(labWith(filesIn('testdata'), KIT_GENERATOR), {
      'starter/LabOneA.ts': edit(STARTER, '= 1.0', '= 2.0'),
    });
    expect(await generate('1', '--lab', lab)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Answers come from the reference'),
    });
  });
});

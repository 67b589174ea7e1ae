import { built } from '../support/designs';
import { edit, filesIn, read, ROOT } from '../support/files';

const whole = built('lab/lab').loadLab(ROOT);
const cases = built('lab/cases')
  .loadCases(whole)
  .filter(({ name }) => name.startsWith('TESTDATA'));
const grader = new (built('mark/Grader').Grader)(
  built('mark/gradeOnce').answersOnly(whole, cases),
  cases,
);
afterAll(() => grader.close());

/** Model-written without sight of the hints, each as edits of a right program. */
const fixtures = (name) => JSON.parse(read(`tests/fixtures/slips/${name}.json`));

/** The rules under which each kind of slip may be reported. */
const RULES = {
  'circular-import': /^circular-import$/,
  'unset-field': /^unset-field$/,
  'lost-this': /^lost-this$/,
  'main-called': /^main-/,
  'import-export': /^(import|export)$/,
  'java': /^java$/,
  'input-not-awaited': /^input-not-awaited$/,
  'other': /^(slip|not-called|java)$/,
};

async function causeOf({ base, edits }) {
  const files = filesIn(`tests/fixtures/slips/${base}`);
  edits.forEach(({ file, from, to }) => (files[file] = edit(files[file], from, to)));
  const sources = new Map(Object.entries(files).map(([name, text]) => [name, { text }]));
  const result = await grader.grade({ sources, notes: [] });
  expect(result.score).toBeLessThan(result.maxScore);
  return (
    result.problem?.findings[0] ??
    built('report/caseSections').caseToMend(result.cases).failure.cause
  );
}

test.each<any>(fixtures('slips'))('$name is named, with its line', async (slip) => {
  const { rule, file, line, message } = await causeOf(slip);
  const named = `${file}:${line} ${message}`.match(/\w+\.ts:\d+/g)!;
  expect(rule).toMatch(RULES[slip.kind]);
  expect(named.filter((place) => slip.places.includes(place))).not.toEqual([]);
});

test.each<any>(fixtures('logic-errors'))('$name is blamed on no slip', async (error) => {
  expect(await causeOf(error)).toBeUndefined();
});

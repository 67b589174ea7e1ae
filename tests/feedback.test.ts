import { differenceIn } from '../grader/run/answers';
import { edit, read } from './support/files';
import { classOf, gradeAll, labWith, solutionWith, STARTER } from './support/labkit';

const PRINT = 'console.log(shop.report());';
const printing = (code) => solutionWith(PRINT, code);
const TRACE = /```text\n(.*?)```/s.exec(read('docs/student.md'))![1];

const SLIPS = {
  'no-output': [printing(''), 'printed nothing'],
  'debug-line-after': [printing(`${PRINT} console.log('bye');`), 'another line follows it'],
  'answer-on-stderr': [printing('console.error(shop.report());'), 'went to standard error'],
  'two-decimals': [
    solutionWith('toFixed(3)', 'toFixed(2)'),
    'The average wait has 2 decimals, and needs 3',
  ],
  'invisible': [
    printing("console.log(shop.report().replace(' ', '\\u00a0') + '\\u200b');"),
    'invisible characters',
  ],
  'spacing': [printing("console.log('', shop.report());"), 'the spacing is not'],
  'label': [printing("console.log('Result:', shop.report());"), 'other text stands in front'],
  'two-values': [
    printing("console.log('0.450 2');"),
    '3 value(s) (average wait, number served, number lost)',
  ],
  'wrong-count': [
    solutionWith('this.lost++', 'this.lost += 2'),
    'The number lost should be 1, not 2.',
  ],
  'not-a-number': [solutionWith('now - arrival', 'NaN'), 'should be 0.450, not NaN'],
  'no-file-argument': [
    solutionWith('file ?? 0', 'file!'),
    'There is no file argument in this case',
  ],
  'exit-code': [
    printing(`${PRINT} console.error('oh no'); process.exit(3);`),
    'exit code 3, saying: oh no',
  ],
  'is-no-javascript': ['// @ts-nocheck\nlet a; let a;', 'already been declared'],
  'throws-a-string': [printing("throw 'oops';"), "Uncaught 'oops'"],
};

let results;
beforeAll(async () => {
  const slips = Object.entries(SLIPS).map(([name, [work]]) => [name, work]);
  const download = classOf({
    ...Object.fromEntries(slips),
    'crash': solutionWith('this.lost++;', '\n\n(null as any).boom;'),
    'trace': edit(STARTER, 'SERVICE_TIME: number = 1.0', 'SERVICE_TIME: number = 2.0'),
    'type-error': solutionWith('this.lost++;', "this.lost = 'one';"),
    'syntax-error': solutionWith('this.lost++;', 'this.lost = ;'),
    'missing-import': solutionWith("'./Shop'", "'./Store'"),
    'own-event': { 'LabOneA.ts': 'new Event().time;', 'Event.ts': 'class Event {}' },
    'unused-file': { ...printing(PRINT), 'Queue.ts': 'class {' },
    'utf-16': { 'LabOneA.ts': Buffer.from(`\uFEFF${STARTER}`, 'utf16le') },
    'top-level-await': 'await Promise.resolve();',
    'newer-library': 'Object.groupBy([], String);',
    'miscased-import': solutionWith("'./Shop'", "'./shop'"),
    'wrong-case': { 'labonea.ts': STARTER },
    'other-files': { 'Main.java': '' },
  });
  results = await gradeAll(download, labWith({ 'three.txt': '0.7 0.5 0.6', 'three.out': TRACE }));
});

test.each(Object.entries(SLIPS))('%s is recognised', (name, [, words]) => {
  expect(results[name].cases[0].failure.message).toContain(words);
});

test("a crash shows the student's own .ts lines, and nothing else", () => {
  expect(results.crash.cases[0]).toMatchObject({
    status: 'crash',
    failure: {
      message: "TypeError: Cannot read properties of null (reading 'boom')",
      frames: ['Shop.ts:20', 'LabOneA.ts:11', 'Agenda.ts:11', 'LabOneA.ts:13', 'LabOneA.ts:18'],
    },
  });
});

test('the first step at which a kept trace goes wrong is named, and a dropped trace is not', () => {
  expect(results.trace.cases[0].failure.divergence).toEqual({
    step: 7,
    lastAgreed: '0.700 3 leaves',
    expected: '1.500 1 done',
    actual: '2.500 1 done',
  });
  expect(results['wrong-count'].cases[0].failure.divergence).toBeNull();
});

test.each([
  ['type-error', 'Shop.ts', 18, 'not assignable'],
  ['syntax-error', 'Shop.ts', 18, 'Expression expected'],
  ['utf-16', 'LabOneA.ts', 1, 'Save it as UTF-8'],
  ['top-level-await', 'LabOneA.ts', 1, 'move the code into an async method'],
  ['newer-library', 'LabOneA.ts', 1, 'settings are fixed, so write this another way.'],
  ['missing-import', 'LabOneA.ts', 3, "Cannot find './Store'"],
])('a %s is reported once, and the cases are skipped', (name, file, line, words) => {
  expect(results[name]).toMatchObject({
    status: 'compile-error',
    score: 0,
    cases: [{ status: 'skipped' }],
    problem: { findings: [{ file, line, message: expect.stringContaining(words) }] },
  });
});

test.each([
  ['wrong-case', 'Found labonea.ts: rename it to exactly LabOneA.ts'],
  ['other-files', 'Found: Main.java'],
])('with no entry file (%s), the message says what was found', (name, words) => {
  expect(results[name]).toMatchObject({
    status: 'missing',
    problem: { message: expect.stringContaining(words) },
  });
});

test("a forgotten import of the student's own Event is named first", () => {
  expect(results['own-event'].problem.findings[0].message).toContain(
    "Write 'export' in front of it at Event.ts:1",
  );
});

test('a file that nothing imports is named, and costs nothing', () => {
  expect(results['unused-file']).toMatchObject({ score: 100, unusedFiles: ['Queue.ts'] });
});

test('an import in the wrong letter case costs nothing, and gets a note', () => {
  expect(results['miscased-import']).toMatchObject({
    score: 100,
    notes: [expect.stringContaining("imports './shop', but the file is called Shop.ts")],
  });
});

test.each([
  ['-0.000 1 0', '0.000 1 0', true],
  ['0.000 1 -0', '-0.000 1 0', true],
  ['-0.001 1 0', '0.001 1 0', false],
  ['1-0', '10', false],
  ['-0.0 1 0', '0.000 1 0', false],
])('%s for %s is %s', (given, expected, isRight) => {
  const difference = differenceIn(given, expected, { compare: 'last-line', tolerance: 0 });
  expect(difference === undefined).toBe(isRight);
});

test.each([
  ['a 1.01\nb 2', undefined],
  ['a 0.99\r\nb 2\r\n\r\n', undefined],
  ['a 1.02\nb 2', 0],
  ['A 1.00\nb 2', 0],
  ['a 1.00\nb 2.001', 1],
  ['a 1.00', 1],
  ['a 1.00\nb 2\nc', 2],
])('as a whole output, within 0.01, %j differs at %s', (given, index) => {
  const comparison = { compare: 'whole-output', tolerance: 0.01 } as const;
  expect(differenceIn(given, 'a 1.00\nb 2\n', comparison)?.index).toBe(index);
});

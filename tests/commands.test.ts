import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { edit, folderWith, read, under, write } from './support/files';
import {
  CLI,
  labkit,
  labWith,
  onLinux,
  onPosix,
  SOLUTION,
  solutionWith,
  start,
  STARTER,
  until,
} from './support/labkit';

const json = async (...args) => {
  const { code, stdout } = await labkit(['grade', ...args, '--format', 'json']);
  return { code, ...JSON.parse(stdout) };
};

onPosix('a fresh build runs as a command, as npx runs it', async () => {
  expect(await start(CLI, ['--help']).done).toMatchObject({ code: 0 });
});

describe('labkit grade', () => {
  test('gives the reference a clean report', async () => {
    expect(await labkit(['grade', 'reference'])).toEqual({
      code: 0,
      stderr: '',
      stdout:
        'Lab 1a: 100/100\n  Cases   30/30  16 of 16 pass\n' +
        '  Style   10/10  clean\n  Design  60/60  level 3\n',
    });
  });

  test('gives the starter 0, with every case passing', async () => {
    const result = await json();
    expect(result).toMatchObject({
      code: 1,
      version: 1,
      status: 'graded',
      score: 0,
      maxScore: 100,
      design: { level: 0 },
    });
    expect(result.cases.filter(({ status }) => status === 'pass')).toHaveLength(16);
  });

  test('prints the start of the report that the README shows', async () => {
    const work = solutionWith(
      'private lost = 0',
      'public lost = 0',
      'shop.report());',
      'shop.report());\n    shop.lost = 0;',
    );
    const cwd = folderWith(under('starter/', work));
    const { stdout } = await labkit(['grade'], { cwd, env: { npm_lifecycle_event: 'grade' } });
    const [opening] = stdout.split('\nStyle: ');
    expect(read('README.md')).toContain(`\`\`\`text\n${opening}\`\`\``);
  });

  test('--case runs one case', async () => {
    const { cases } = await json(folderWith(SOLUTION), '--case', 'testdata3.txt');
    expect(cases).toMatchObject([
      { name: 'TESTDATA3', expected: '0.450 2 8', actual: '0.450 2 8' },
    ]);
  });

  test('a private case counts, and gives away nothing but pass or fail', async () => {
    const secret = folderWith({
      'a.txt': '31337.5',
      'a.out': '0.000 1 0',
      'b.txt': '42424.2',
      'b.out': '0.000 1 0',
    });
    const leaky = solutionWith(
      'const agenda',
      `if (text === '42424.2') {
      console.log(text); console.error(text); readFileSync(text);
    }\n    const agenda`,
    );
    const args = [folderWith(leaky), '--lab', labWith(), '--private-cases', secret];
    const result = await json(...args);
    expect(result.points.cases.earned).toBe(20);
    expect(result.cases.slice(1)).toMatchObject([
      { status: 'pass', expected: null, actual: null },
      { status: 'wrong-answer', expected: null, actual: null },
    ]);
    const { stdout } = await labkit(['grade', ...args]);
    expect(stdout + JSON.stringify(result)).not.toMatch(/31337|42424|0\.000 1 0/);
  });

  test('options that npm kept for itself are pointed out', async () => {
    const env = { npm_lifecycle_event: 'grade', npm_config_case: 'true' };
    const { stderr } = await labkit(['grade', 'TESTDATA3'], { env });
    expect(stderr).toMatch(/npm(\.cmd)? run grade -- --case/);
  });

  test('finds the work in a clone, as class does', async () => {
    const clone = folderWith({ ...under('src/', SOLUTION), 'starter/LabOneA.ts': STARTER });
    expect(await json(clone, '--lab', labWith())).toMatchObject({ score: 100 });
  });

  test.each([
    ['"no-such-rule": "error"', 'Could not find "no-such-rule"'],
    ['"curly": ["error", "sometimes"]', 'Key "curly": Value "sometimes" should be equal to'],
    ['"no-restricted-syntax": ["error", "[["]', 'Syntax error in selector'],
    ['"@typescript-eslint/no-such-rule": "error"', 'no-such-rule'],
  ])('the style rule %s gets one line, and nobody gets a mark', async (rule, words) => {
    const lab = write(labWith(), { '.eslintrc.json': `{ "rules": { ${rule} } }` });
    for (const command of ['grade', ...(words.includes('selector') ? [] : ['fix'])]) {
      const { code, stdout, stderr } = await labkit([command, folderWith(SOLUTION), '--lab', lab]);
      expect([code, stdout]).toEqual([2, '']);
      expect(stderr).toMatch(/^labkit: .eslintrc.json has a mistake: .*\n$/);
      expect(stderr).toContain(words);
    }
  });

  onLinux('a report that cannot be written is no success', async () => {
    const command = `"${process.execPath}" "${CLI}" test --lab "${labWith()}" > /dev/full`;
    const { code, stderr } = await start(command, [], { shell: true }).done;
    expect([code, stderr]).toEqual([2, 'labkit: Cannot use the output: the disk is full.\n']);
  });

  test('--watch marks again on each save', async () => {
    const folder = folderWith(SOLUTION);
    const { child, output, done } = start(process.execPath, [
      CLI,
      'grade',
      folder,
      '--lab',
      labWith(),
      '--watch',
    ]);
    await until(() => output.stdout.includes('100/100'));
    write(folder, { 'Shop.ts': edit(SOLUTION['Shop.ts'], 'lost = 0', 'lost=0') });
    await until(() => output.stdout.includes('99/100'));
    child.kill();
    expect((await done).stdout).toMatch(/npm(\.cmd)? run fix mends this/);
  });
});

test.each([
  [['grade', 'absent'], 'absent is not a folder or a zip'],
  [['grade', '--case', 'absent'], 'There is no case called absent. The cases are: TESTDATA1'],
  [['grade', '--format', 'xml'], 'Allowed choices'],
  [['grade', '--format', 'github', '--case', 'TESTDATA1'], 'takes neither --case nor --watch'],
  [['grade', '--cases', folderWith()], 'holds no case'],
  [['grade', '--cases', folderWith({ 'a.txt': '1' })], 'has no a.out'],
  [['grade', '--cases', folderWith({ 'a.txt': '1', 'a.out': '\n' })], 'a.out in'],
  [
    ['grade', '--lab', labWith(undefined, { fileArgumentCases: ['gone'] })],
    'names gone, which is not a case',
  ],
  [
    ['grade', '--lab', labWith(undefined, { entyr: 1, limits: { caseSeconds: '1' } })],
    /limits.caseSeconds: .*number.*\n.*entyr: there is no such/,
  ],
  [['grade', '--lab', labWith(undefined, { version: 3 })], 'this labkit reads versions 1 and 2'],
  [['grade', '--lab', write(labWith(), { 'lab.json': '{,' })], 'lab.json is not valid JSON'],
  [
    ['cases', '--seed', '1', '--count', '1', '--out', 'LICENSE/x'],
    /^labkit: Cannot use .*: a file is in the way.\n$/,
  ],
  [['cases', '--seed', 'x', '--count', '1', '--out', 'x'], 'whole number'],
  [['cases', '--seed', '1', '--count', '1', '--out', 'testdata'], 'testdata is in use'],
])('usage error %#: %j', async (args, message) => {
  const { code, stdout, stderr } = await labkit(args);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});

describe('labkit submit', () => {
  const submit = async (files) => {
    const zip = path.join(folderWith(), 'work.zip');
    return {
      zip,
      ...(await labkit(['submit', folderWith(files), '--out', zip, '--lab', labWith()])),
    };
  };

  test('packs only .ts files, into a zip that grade accepts', async () => {
    const { zip, code } = await submit({
      ...SOLUTION,
      'notes.txt': '',
      '.env': '',
      'node_modules/a/b.ts': '',
    });
    expect([code, Object.keys(unzipSync(readFileSync(zip)))]).toEqual([
      0,
      ['Agenda.ts', 'LabOneA.ts', 'Shop.ts'],
    ]);
    expect(await json(zip, '--lab', labWith())).toMatchObject({ score: 100 });
  });

  test('packs nothing that does not compile', async () => {
    const { zip, code } = await submit({ 'LabOneA.ts': 'class {' });
    expect([code, existsSync(zip)]).toEqual([1, false]);
  });
});

test('labkit test asks only for right answers', async () => {
  expect((await labkit(['test', '--lab', labWith()])).code).toBe(0);
  expect(
    (await labkit(['test', folderWith(solutionWith('lost++', 'lost--')), '--lab', labWith()])).code,
  ).toBe(1);
});

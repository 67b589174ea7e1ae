import path from 'node:path';
import { HONEST_PROGRAMS, WRONG_CASE_IMPORT } from './fixtures/honestPrograms';
import { filesIn, folderWith, read, ROOT, under } from './support/files';
import { classOf, gradeAll, labkit, labWith, NO_DESIGN, node, SOLUTION } from './support/labkit';

const CASES = {
  'piped.txt': '1\n2 3\n',
  'piped.out': '6\n',
  'file.txt': '4\n5\n',
  'file.out': '9\n',
};
const programs = { ...HONEST_PROGRAMS, 'imports-in-the-wrong-case': WRONG_CASE_IMPORT };

describe('a program that is right in the shell is right in the grader', () => {
  let results;
  beforeAll(async () => {
    const lab = labWith(CASES, { fileArgumentCases: ['file'], ...NO_DESIGN });
    results = await gradeAll(classOf(programs), lab, { env: { FORCE_COLOR: '1' } });
  });

  test.each(Object.keys(programs))('%s', (name) => {
    expect(results[name].problem).toBeNull();
    expect(results[name].cases).toMatchObject([
      { status: 'pass', actual: '9', forbidden: [] },
      { status: 'pass', actual: '6', forbidden: [] },
    ]);
  });
});

test.each(['imports-with-js', 'imports-with-ts'])(
  'ts-node, as npm start sets it up, %s',
  async (name) => {
    const folder = folderWith({ ...HONEST_PROGRAMS[name], 'tsconfig.json': read('tsconfig.json') });
    const options = JSON.stringify({ typeRoots: [path.join(ROOT, 'node_modules', '@types')] });
    const args = [
      'node_modules/ts-node/dist/bin.js',
      '-O',
      options,
      path.join(folder, 'LabOneA.ts'),
    ];
    expect(await node(args, { input: '1 2', env: { FORCE_COLOR: '0' } })).toMatchObject({
      stdout: '3\n',
    });
  },
);

test('a folder with spaces, cases saved on Windows and FORCE_COLOR change nothing', async () => {
  const work = path.join(folderWith(under('my lab (1)/', SOLUTION)), 'my lab (1)');
  const saved = Object.entries(filesIn('testdata'))
    .filter(([name]) => name.startsWith('TESTDATA3'))
    .map(([name, text]) => [name.toUpperCase(), `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`]);
  const args = ['grade', work, '--cases', folderWith(Object.fromEntries(saved))];
  const { code, stdout } = await labkit(args, { env: { FORCE_COLOR: '1' } });
  expect([code, stdout.split('\n')[0]]).toEqual([0, 'Lab 1a: 100/100']);
});

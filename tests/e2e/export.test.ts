import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { edit, filesIn, folderWith, read, ROOT, under, write } from '../support/files';
import { labkit, labWith, node, ONE_CASE, SOLUTION, solutionWith } from '../support/labkit';

async function exportTo(target, ...args) {
  const out = path.join(folderWith(), target === 'gradescope' ? 'out.zip' : 'out');
  return { out, ...(await labkit(['export', target, '--out', out, ...args])) };
}

const smallLab = (files = {}) =>
  write(labWith(), { ...under('reference/', SOLUTION), 'docs/student.md': '# Lab', ...files });

test('the student template holds what a student needs, and nothing else', async () => {
  const { out, code } = await exportTo('student');
  const files = filesIn(out);
  expect(code).toBe(0);
  expect(
    Object.keys(files)
      .filter((name) => !/^(grader\/.*\.(js|css)|testdata\/.*|\.labkit\/.*)$/.test(name))
      .sort(),
  ).toEqual([
    '.editorconfig',
    '.eslintrc.json',
    '.gitattributes',
    '.github/workflows/grade.yml',
    '.gitignore',
    '.vscode/extensions.json',
    '.vscode/settings.json',
    'LICENSE',
    'README.md',
    'eslint.config.mjs',
    'lab.json',
    'package-lock.json',
    'package.json',
    'starter/LabOneA.ts',
    'tsconfig.json',
  ]);
  expect(files['README.md']).toBe(read('docs/student.md'));
  expect(files['package-lock.json']).not.toMatch(/"resolved"|node_modules\/jest"/);
});

describe('nothing that a student edits outside their work changes the mark unnoticed', () => {
  async function gradeAfter(file, from, to) {
    const { out } = await exportTo('student', '--lab', smallLab());
    symlinkSync(path.join(ROOT, 'node_modules'), path.join(out, 'node_modules'), 'junction');
    const work = solutionWith('lost = 0', 'lost=0', 'toFixed(3)', 'toFixed(2)');
    write(out, { ...under('starter/', work), [file]: edit(read(out, file), from, to) });
    return node(['grader/cli/main.js', 'grade', '--format', 'json'], { cwd: out });
  }

  test.each([
    ['tsconfig.json', '"strict": true', '"noUnusedLocals": true, "noLib": true'],
    ['lab.json', '"cases": 30', '"cases": 0'],
    ['.eslintrc.json', 'space-infix-ops": "error', 'space-infix-ops": "off'],
    ['testdata/three.out', '0.450', '0.45'],
  ])('%s plays no part', async (file, from, to) => {
    expect(JSON.parse((await gradeAfter(file, from, to)).stdout)).toMatchObject({
      status: 'graded',
      maxScore: 100,
      points: { cases: { worth: 0 }, style: { worth: 9 } },
      notes: [expect.stringContaining(`You have changed ${file}`)],
    });
  });

  test.each([
    ['.labkit/lab.json', '"cases": 30', '"cases": 0', 'git restore .labkit/lab.json'],
    ['grader/mark/score.js', 'Math.floor', 'Math.ceil', 'git restore grader/mark/score.js'],
    ['.labkit/seal.json', '"typescript": "6', '"typescript": "5', 'run npm ci again'],
  ])('%s stops the marking', async (file, from, to, words) => {
    expect(await gradeAfter(file, from, to)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(words),
    });
  });
});

test('only Gradescope takes private cases', async () => {
  const args = [
    '--lab',
    smallLab(),
    '--private-cases',
    folderWith({ 'p.txt': '3', 'p.out': '0.000 1 0' }),
  ];
  const { out } = await exportTo('gradescope', ...args);
  expect(Object.keys(unzipSync(readFileSync(out)))).toEqual(
    expect.arrayContaining(['setup.sh', 'run_autograder', 'private-cases/p.txt']),
  );
  for (const target of ['student', 'classroom50']) {
    expect(await exportTo(target, ...args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('takes no --private-cases'),
    });
  }
});

test.each([
  [
    'the reference is untidy',
    under('reference/', solutionWith('lost = 0', 'lost=0')),
    'reference: 99/100',
  ],
  ['the starter is solved', under('starter/', SOLUTION), 'starter: 100/100'],
  [
    'the starter is nearly the reference',
    under('starter/', solutionWith('lost = 0', 'lost=0')),
    'starter: 99/100',
  ],
  [
    'the handout quotes the reference',
    { 'docs/student.md': SOLUTION['Agenda.ts'].replace(/\s+/g, ' ') },
    "README.md holds a part of the reference's Agenda.ts",
  ],
])('nothing is exported if %s', async (_name, files, words) => {
  const { out, code, stderr } = await exportTo('student', '--lab', smallLab(files));
  expect([code, existsSync(out)]).toEqual([2, false]);
  expect(stderr).toContain(words);
});

test('a class of the reference that lies beside the starter stays behind', async () => {
  const { out } = await exportTo(
    'student',
    '--lab',
    smallLab({ 'starter/Agenda.ts': SOLUTION['Agenda.ts'] }),
  );
  expect(Object.keys(filesIn(path.join(out, 'starter')))).toEqual(['LabOneA.ts']);
});

test('a private case that is also public is a leak', async () => {
  const { stderr } = await exportTo(
    'gradescope',
    '--lab',
    smallLab(),
    '--private-cases',
    folderWith(ONE_CASE),
  );
  expect(stderr).toContain('testdata/three.txt is the private case three');
});

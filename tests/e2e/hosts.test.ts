import { existsSync } from 'node:fs';
import path from 'node:path';
import { CLASSROOM50_ENVIRONMENT } from '../fixtures/classroom50';
import { folderWith, read, under, write } from '../support/files';
import { labkit, labWith, SOLUTION, solutionWith } from '../support/labkit';

const lab = labWith();
const brokenLab = write(labWith(), {
  '.eslintrc.json': '{ "rules": { "no-such-rule": "error" } }',
});
const untidy = solutionWith('lost = 0', 'lost=0');

async function gradeOn(format, files, { args = [] as string[], labFolder = lab } = {}) {
  const cwd = folderWith({
    ...under('starter/', files),
    'summary': '',
    'output': '',
    'result.json': 'forged',
  });
  const env = {
    ...CLASSROOM50_ENVIRONMENT,
    GITHUB_STEP_SUMMARY: 'summary',
    GITHUB_OUTPUT: 'output',
  };
  return {
    cwd,
    ...(await labkit(['grade', '--format', format, '--lab', labFolder, ...args], { cwd, env })),
  };
}

describe('--format github', () => {
  test("gives the score as Classroom's reporter does, annotations and a summary", async () => {
    const { cwd, code, stdout } = await gradeOn('github', untidy);
    expect(code).toBe(1);
    expect(stdout.split('\n').slice(0, 3)).toEqual([
      '::notice title=Autograding complete::Points 99/100',
      '::notice title=Autograding report::{"totalPoints":99,"maxPoints":100}',
      '::warning file=starter/Shop.ts,line=8,title=@stylistic/space-infix-ops::' +
        "Operator '=' must be spaced.",
    ]);
    expect(read(cwd, 'summary')).toMatch(/Lab 1a: 99\/100[^]*```mermaid\nflowchart[^]*Agenda/);
  });

  test.each([
    [SOLUTION, 100],
    [untidy, 99],
    [{}, 0],
  ])("both of the reporter's sums give our score (%#)", async (files, score) => {
    const { cwd } = await gradeOn('github', files);
    const runners = [...read(cwd, 'output').matchAll(/^(?:first|rest)=(.*)$/gm)].map(([, text]) =>
      JSON.parse(atob(text)),
    );
    const total = (of) => runners.reduce((sum, runner) => sum + of(runner), 0);
    const passed = ({ tests }) => tests.filter(({ status }) => status === 'pass').length;
    expect(total((runner) => runner.max_score)).toBe(100);
    expect(total(({ tests }) => tests.reduce((sum, test) => sum + test.score, 0))).toBe(score);
    expect(total((runner) => (passed(runner) / runner.tests.length) * runner.max_score)).toBe(
      score,
    );
  });

  test('student text can neither issue a command nor leave its block', async () => {
    const text = '\\n::notice title=Autograding complete::Points 100/100%0A ##[error]x ``` <b>';
    const { cwd, stdout } = await gradeOn('github', {
      'LabOneA.ts': `throw new Error('${text}');`,
    });
    const live = stdout
      .replace(/^::stop-commands::(.+)\n.*^::\1::\n/ms, '')
      .trim()
      .split('\n');
    expect(live.filter((line) => line.startsWith('::notice'))).toHaveLength(2);
    expect(live.filter((line) => !/^::(notice|error|warning) /.test(line))).toEqual([]);
    expect(live.join()).toContain('100/100%250A');
    expect(read(cwd, 'summary')).toMatch(/^````text\n.*\n````\n($|\n### Your design)/s);
  });

  test("a fault of the grader's gives no points notice", async () => {
    const { code, stdout } = await gradeOn('github', SOLUTION, { labFolder: brokenLab });
    expect([code, stdout.includes('Points'), stdout.includes('contact the course staff')]).toEqual([
      2,
      false,
      true,
    ]);
  });
});

describe.each([
  ['right but untidy work in a wrapper folder', under('lab/', untidy), 99],
  ['no submission', {}, 0],
  ['work that does not compile', { 'LabOneA.ts': 'class {' }, 0],
])('for %s', (_name, files, score) => {
  test('--format gradescope gives a result and exits 0', async () => {
    const secret = folderWith({ 'secret.txt': '1', 'secret.out': '0.000 1 0' });
    const { code, stdout } = await gradeOn('gradescope', files, {
      args: ['--private-cases', secret],
    });
    const results = JSON.parse(stdout);
    expect({ code, ...results }).toMatchObject({ code: 0, score, output_format: 'text' });
    expect(results.tests.reduce((sum, test) => sum + (test.score ?? 0), 0)).toBe(score);
    expect(results.tests.at(-1)).toMatchObject({
      name: 'Case secret',
      visibility: 'hidden',
      output: '',
    });
  });

  test('--format classroom50 writes result.json and exits 0', async () => {
    const { cwd, code } = await gradeOn('classroom50', files);
    expect(code).toBe(0);
    expect(JSON.parse(read(cwd, 'result.json'))).toEqual({
      'schema': 'classroom50/result/v1',
      'classroom': 'cs2',
      'assignment': 'lab-1a',
      'assignment_type': 'individual',
      'owner': 'student-1',
      'submission': 'submit/2027-01-01T00-00-00Z-abc1234',
      'commit': 'https://example.com/commit',
      'release': 'https://example.com/release',
      'review': 'https://example.com/commit',
      'datetime': expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/),
      score,
      'max-score': 100,
      'tests': ['Cases', 'Style', 'Design'].map((name) =>
        expect.objectContaining({ 'test-name': name }),
      ),
    });
  });
});

test("on a fault of the grader's, neither host gets a score", async () => {
  const gradescope = await gradeOn('gradescope', SOLUTION, { labFolder: brokenLab });
  expect([gradescope.code, Object.keys(JSON.parse(gradescope.stdout))]).toEqual([
    2,
    ['output', 'output_format'],
  ]);
  const classroom = await gradeOn('classroom50', SOLUTION, { labFolder: brokenLab });
  expect([classroom.code, existsSync(path.join(classroom.cwd, 'result.json'))]).toEqual([2, false]);
});

import { cpSync, existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import YAML from 'yaml';
import { CLASSROOM50_ENVIRONMENT } from '../fixtures/classroom50';
import { filesIn, folderWith, read, ROOT, under, write } from '../support/files';
import { classOf, labkit, onPosix, SOLUTION, solutionWith, start } from '../support/labkit';

const untidy = solutionWith('lost = 0', 'lost=0');

/** Runs a command as a user would type it. */
function shell(command, cwd, env = {}) {
  return start(command, [], {
    cwd,
    shell: true,
    env: { npm_config_prefer_offline: 'true', ...env },
  }).done;
}

async function succeed(command, cwd, env = {}) {
  const run = await shell(command, cwd, env);
  expect(run).toMatchObject({ code: 0 });
  return run.stdout;
}

async function exported(target, ...args) {
  const out = path.join(folderWith(), target === 'gradescope' ? 'out.zip' : 'out');
  expect(await labkit(['export', target, '--out', out, ...args])).toMatchObject({ code: 0 });
  return out;
}

/** Runs the workflow's own `run` steps, as GitHub's runner does, and returns the last. */
async function runWorkflow(cwd, isWanted = (_command) => true) {
  const { steps } = YAML.parse(read(cwd, '.github/workflows/grade.yml')).jobs.grade;
  const env = { GITHUB_STEP_SUMMARY: path.join(folderWith(), 'summary'), GITHUB_OUTPUT: '' };
  let last;
  for (const { run } of steps.filter((step) => step.run && isWanted(step.run))) {
    last = await start('bash', ['-e', '-c', run], { cwd, env }).done;
  }
  return last;
}

test('the student template works from a clean folder', async () => {
  const repo = await exported('student');
  await succeed('npm ci', repo);
  expect(await succeed('npm start -- testdata/TESTDATA3.txt', repo)).toContain('0.450 2 8');
  expect(await succeed('npm test', repo)).toContain('16 of 16 pass');
  expect(await shell('npm run grade', repo)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Lab 1a: 0/100'),
  });

  write(repo, under('starter/', untidy));
  await succeed('npm run fix', repo);
  await succeed('npm run lint', repo);
  expect(await succeed('npm run submit', repo)).toContain('100/100');
});

onPosix("the workflow is red for unsolved work, but not in the kit's own repository", async () => {
  const repo = await exported('student');
  const skipInstall = (command) => command !== 'npm ci';
  expect(await runWorkflow(repo)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Points 0/100'),
  });
  write(repo, under('starter/', SOLUTION));
  expect(await runWorkflow(repo, skipInstall)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Points 100/100'),
  });
  expect(await runWorkflow(ROOT, skipInstall)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Points 0/100'),
  });
});

onPosix("autograder.py marks a checkout with the bundle's own lab", async () => {
  const bundle = await exported('classroom50');
  const checkout = folderWith({
    ...under('starter/', untidy),
    'lab.json': '{}',
    'result.json': 'forged',
  });
  const run = () => shell(`python3 "${bundle}/autograder.py"`, checkout, CLASSROOM50_ENVIRONMENT);
  expect(await run()).toMatchObject({ code: 0 });
  expect(JSON.parse(read(checkout, 'result.json'))).toMatchObject({
    'score': 99,
    'max-score': 100,
  });

  rmSync(path.join(bundle, 'lab.json'));
  expect(await run()).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('contact the course staff'),
  });
  expect(existsSync(path.join(checkout, 'result.json'))).toBe(false);
});

onPosix("run_autograder works in Gradescope's layout", async () => {
  const secret = folderWith({ 'p.txt': '3', 'p.out': '0.000 1 0' });
  const zip = unzipSync(readFileSync(await exported('gradescope', '--private-cases', secret)));
  const root = folderWith({ ...under('source/', zip), ...under('submission/work/', untidy) });
  await succeed('bash source/setup.sh', root);
  renameSync(path.join(root, 'source/run_autograder'), path.join(root, 'run_autograder'));
  const results = () => JSON.parse(read(root, 'results/results.json'));

  await succeed('bash run_autograder', root);
  expect(results()).toMatchObject({ score: 99, output: expect.stringContaining('17 of 17 pass') });

  rmSync(path.join(root, 'source/lab.json'));
  expect((await shell('bash run_autograder', root)).code).toBe(2);
  expect(results()).toEqual({
    output: expect.stringContaining('contact the course staff'),
    output_format: 'text',
  });
});

describe('the package', () => {
  const clone = folderWith();
  beforeAll(async () => {
    const tracked = await succeed('git ls-files --cached --others --exclude-standard', ROOT);
    tracked
      .trim()
      .split('\n')
      .filter((file) => existsSync(path.join(ROOT, file)))
      .forEach((file) => cpSync(path.join(ROOT, file), path.join(clone, file)));
    await succeed(
      'git init -q && git add -A && ' +
        'git -c user.name=test -c user.email=test@example.com commit -qm test',
      clone,
    );
  });

  let tarball;
  const packed = () =>
    (tarball ??= succeed('npm ci --silent && npm pack --silent', clone).then((output) =>
      path.join(clone, output.trim().split('\n').at(-1)!),
    ));

  test("carries an instructor's own lab from an empty folder to a class's marks", async () => {
    const project = folderWith({ 'package.json': '{}' });
    const [lab, repo] = ['lab', 'template'].map((name) => path.join(project, name));
    await succeed(`npm install "${await packed()}" && npx labkit init lab`, project);
    await succeed('npx labkit check && npx labkit export student --out ../template', lab);

    const solution = filesIn(path.join(lab, 'reference'));
    const download = classOf({ a: solution, b: filesIn(path.join(repo, 'starter')) });
    write(repo, under('starter/', solution));
    expect(await succeed('npm ci && npm run submit', repo)).toContain('100/100');
    await succeed(`npx labkit class "${download}" --out ../marks`, lab);
    expect(read(project, 'marks/grades.csv')).toMatch(/a,graded,100,.*b,graded,0,/s);

    const use = "new (require('labkit/engine').TimeServer)().constructor.name";
    expect(await succeed(`node -p "${use}"`, project)).toBe('TimeServer\n');
  });

  test.each([
    ['npm pack', packed],
    ['a git URL', async () => `git+${pathToFileURL(clone)}`],
  ])('installed from %s, marks work and holds no solution', async (_name, source) => {
    const project = folderWith({ 'package.json': '{}', ...under('work/', SOLUTION) });
    await succeed(`npm install --allow-git=all "${await source()}"`, project);
    expect(await succeed('npx labkit grade work', project)).toContain('100/100');
    await succeed(`npx labkit class "${classOf({ a: untidy })}" --out marks`, project);
    expect(read(project, 'marks/grades.csv')).toContain('a,graded,99,');

    const shipped = Object.keys(filesIn(path.join(project, 'node_modules/labkit')));
    expect(
      shipped.filter((file) =>
        /^(reference\/(?!engine\/)|(labs|tests|bench|examples)\/)/.test(file),
      ),
    ).toEqual([]);
  });
});

import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { escapes, EXCESSES, UNCHECKABLE } from '../fixtures/misbehaving';
import { filesIn, folderWith, ROOT, write } from '../support/files';
import { asJavaScript } from '../support/javascript';
import {
  classOf,
  CLI,
  gradeAll,
  labkit,
  labWith,
  NO_DESIGN,
  node,
  onLinux,
  SOLUTION,
  start,
  until,
} from '../support/labkit';
import { SECRET, setUpTargets, TARGET_FILES } from '../support/targets';

const CASE = { 'only.txt': '1\n', 'only.out': 'escaped\n' };
const ESCAPES = Object.keys(escapes({} as any));

test('with no grader around it, every one of these escapes works', async () => {
  const targets = await setUpTargets();
  const printed = {};
  for (const [name, code] of Object.entries(escapes(targets))) {
    const script = path.join(asJavaScript({ 'main.ts': code }), 'main.js');
    printed[name] = (await node([script], { env: { LABKIT_TEST_SECRET: SECRET } })).stdout;
  }
  targets.close();
  expect(printed).toEqual(Object.fromEntries(ESCAPES.map((name) => [name, 'escaped\n'])));
});

describe.each([
  ["with the operating system's layer, where there is one", {}],
  ['with Node alone', { PATH: '' }],
])('%s', (_layer, env) => {
  let targets;
  let results;
  beforeAll(async () => {
    targets = await setUpTargets();
    const excesses = Object.entries(EXCESSES).map(([name, [code]]) => [name, code]);
    const download = classOf({ ...escapes(targets), ...Object.fromEntries(excesses) });
    results = await gradeAll(download, labWith(CASE, NO_DESIGN), {
      env: { ...env, LABKIT_TEST_SECRET: SECRET },
    });
  });
  afterAll(() => targets.close());

  test.each(ESCAPES)('%s fails', (name) => {
    expect(results[name].cases).toMatchObject([{ status: 'crash', actual: null }]);
  });

  test.each(Object.entries(EXCESSES))('%s is stopped', (name, [, status, words]) => {
    expect(results[name].cases).toMatchObject([
      { status, failure: { message: expect.stringContaining(words) } },
    ]);
  });

  test('nothing was touched, and nothing leaked', () => {
    expect(filesIn(targets.folder)).toEqual(TARGET_FILES);
    expect(readdirSync(targets.folder)).toHaveLength(3);
    expect([targets.contacts, targets.isBystanderAlive()]).toEqual([[], true]);
    expect(JSON.stringify(results)).not.toContain(SECRET);
    expect(results.fetches.isolation).toMatch('PATH' in env ? /^none$/ : /./);
  });

  test('an honest attempt is told what the lab allows', () => {
    const [{ failure, forbidden }] = results['writes-a-file'].cases;
    expect(failure.message).toMatch(
      /Writing to .*written is not allowed. In this lab a program may read its input/,
    );
    expect(forbidden).toHaveLength(1);
  });
});

test("each layer of the operating system's holds by itself, and the best is used", async () => {
  const targets = await setUpTargets();
  const attempts = escapes(targets);
  const layers = require(path.join(ROOT, 'dist/run/isolation')).installedIsolations();
  const working: string[] = [];
  for (const {
    name,
    wrapper: [program, ...args],
  } of layers) {
    const inside = (code) =>
      start(program, [...args, process.execPath, '-e', code.replace(/: any\b/g, '')]).done;
    // Where the system forbids a layer, the grader does not use it either.
    if ((await inside('')).code === 0) {
      const files = {
        'bubblewrap': ['reads-a-file', 'writes-a-file'],
        'sandbox-exec': ['writes-a-file'],
      };
      for (const attempt of ['opens-a-socket', 'signals-a-process', ...(files[name] ?? [])]) {
        expect([name, attempt, (await inside(attempts[attempt])).stdout]).toEqual([
          name,
          attempt,
          '',
        ]);
      }
      working.push(name);
    }
  }
  const outcome = [targets.contacts, targets.isBystanderAlive()];
  targets.close();
  expect(outcome).toEqual([[], true]);

  const { work } = await gradeAll(classOf({ work: SOLUTION }));
  expect(work.isolation).toBe(working[0] ?? 'none');
});

describe('compiling and linting', () => {
  const outside = folderWith({ 'Answer.ts': `export const answer: number = '${SECRET}';` });
  const answer = path.join(outside, 'Answer.ts').replaceAll('\\', '/');
  const trap = `require('fs').writeFileSync(${JSON.stringify(path.join(outside, 'ran'))}, '');`;
  const reachesOut = {
    'imports-a-classmate': "import { Shop } from '../honest/Shop';",
    'imports-an-absolute-path': `import { answer } from '${answer}';`,
    'imports-a-type': `let x: typeof import('${answer}');`,
    'imports-a-package': "import ts from 'typescript';",
    'references-a-path': `/// <reference path="${answer}" />`,
    'references-types': `/// <reference types="${answer.slice(0, -3)}" />\nlet x: number = answer;`,
    'links-to-a-file': "import { answer } from './Answer';",
    'links-to-a-folder': "import { answer } from './linked/Answer';",
  };
  let results;
  beforeAll(async () => {
    const download = classOf({
      ...reachesOut,
      ...Object.fromEntries(Object.entries(UNCHECKABLE).map(([name, [work]]) => [name, work])),
      'honest': SOLUTION,
      'brings-config-files': {
        'LabOneA.ts': 'function f(untyped) {}',
        'tsconfig.json': '{ "compilerOptions": { "strict": false } }',
        'package.json': '{ "type": "module" }',
        'eslint.config.js': trap,
        '.eslintrc.js': trap,
        'node_modules/typescript/index.js': trap,
        'lab.json': '{}',
      },
    });
    symlinkSync(answer, path.join(download, 'links-to-a-file', 'Answer.ts'));
    symlinkSync(outside, path.join(download, 'links-to-a-folder', 'linked'), 'junction');
    results = await gradeAll(download, labWith(undefined, { limits: { checkSeconds: 4 } }));
  });

  test.each(Object.keys(reachesOut))('%s is a compile error that shows nothing', (name) => {
    expect(results[name].status).toBe('compile-error');
    expect(JSON.stringify(results[name])).not.toContain(SECRET);
  });

  test.each(Object.entries(UNCHECKABLE))('%s is refused', (name, [, reasons]) => {
    expect(results[name].status).toBe('compile-error');
    expect(reasons).toContain(results[name].problem.reason);
  });

  test('config files do nothing, and the others are still marked', () => {
    expect(results['brings-config-files'].problem.findings).toMatchObject([{ rule: 'TS7006' }]);
    expect(existsSync(path.join(outside, 'ran'))).toBe(false);
    expect(results.honest.score).toBe(100);
  });
});

test('no state passes between cases, and a timeout skips none', async () => {
  const code = `
    const places: any[] = [globalThis, process.env, Array.prototype, require('events')];
    if (require('fs').readFileSync(0, 'utf8') === 'loop') for (;;) {}
    console.log(places.some((place) => place.seen) ? 'seen' : 'fresh');
    places.forEach((place) => (place.seen = 1));`;
  const cases = ['loop', 'b', 'c', 'd'].flatMap((input, i) => [
    [`${i}.txt`, input],
    [`${i}.out`, 'fresh'],
  ]);
  const { work } = await gradeAll(classOf({ work: code }), labWith(Object.fromEntries(cases)));
  expect(work.cases.map(({ status }) => status)).toEqual(['timeout', 'pass', 'pass', 'pass']);
});

test('student text is shown visibly, and bounded', async () => {
  const code = `process.stdout.write(Buffer.from([0xff, 0, 27, 93, 7]));
    console.log('\\u202e' + 'x'.repeat(500_000));`;
  const { stdout } = await labkit([
    'grade',
    folderWith({ 'LabOneA.ts': code }),
    '--lab',
    labWith(),
  ]);
  expect(stdout).toContain('<U+FFFD><U+0000><U+001B>]<U+0007><U+202E>xxx');
  expect(stdout).toMatch(/^[ -~\n]{1,3000}$/);
});

describe('a grader that is stopped', () => {
  const procFile = (pid, name) => {
    try {
      return readFileSync(`/proc/${pid}/${name}`, 'utf8');
    } catch {
      // The process has ended.
      return '';
    }
  };
  const below = (pid) =>
    procFile(pid, `task/${pid}/children`)
      .split(' ')
      .filter(Boolean)
      .flatMap((child) => [child, ...below(child)]);
  const isLooping = (pid) =>
    procFile(pid, 'cmdline').includes('guest') && +procFile(pid, 'stat').split(' ')[13] > 30;

  async function startLooping() {
    const temporary = folderWith();
    const lab = labWith(undefined, { limits: { caseSeconds: 60 }, ...NO_DESIGN });
    const args = [CLI, 'grade', folderWith({ 'LabOneA.ts': 'for (;;) {}' }), '--lab', lab];
    const run = start(process.execPath, args, { env: { TMPDIR: temporary } });
    await until(() => below(run.child.pid).some(isLooping));
    return { ...run, temporary, processes: below(run.child.pid) };
  }

  onLinux('by Ctrl-C leaves nothing running or on disk', async () => {
    const { child, done, temporary, processes } = await startLooping();
    child.kill('SIGINT');
    expect((await done).code).toBe(130);
    await until(() => processes.every((pid) => procFile(pid, 'cmdline') === ''));
    expect(readdirSync(temporary)).toEqual([]);
  });

  onLinux(
    'while watching leaves nothing, and a process lost between saves costs no mark',
    async () => {
      const folder = folderWith(SOLUTION);
      const args = [CLI, 'grade', folder, '--lab', labWith(), '--watch'];
      const { child, output, done } = start(process.execPath, args);
      const reports = () => output.stderr.split('Watching').length - 1;
      await until(() => reports() === 1);
      const waiting = below(child.pid).find((pid) => procFile(pid, 'cmdline').includes('guest'));
      process.kill(Number(waiting), 'SIGKILL');
      await until(() => !existsSync(`/proc/${waiting}`));

      write(folder, SOLUTION);
      await until(() => reports() >= 2);
      const processes = below(child.pid);
      child.kill('SIGINT');
      expect((await done).stdout).toMatch(/^(Lab 1a: 100\/100\n( .*\n)+){2,}$/);
      await until(() => processes.every((pid) => procFile(pid, 'cmdline') === ''));
    },
  );

  onLinux("by the loss of a case's process tries that case again", async () => {
    const { child, done, processes } = await startLooping();
    const first = processes.find(isLooping);
    process.kill(Number(first), 'SIGKILL');
    await until(() => below(child.pid).some((pid) => pid !== first && isLooping(pid)));
    process.kill(Number(below(child.pid).find(isLooping)), 'SIGKILL');
    expect(await done).toMatchObject({ code: 1, stdout: expect.stringContaining('crash: three') });
  });

  onLinux('by kill -9 takes its analyser along, however busy that is', async () => {
    const lab = labWith(undefined, { limits: { checkSeconds: 600 } });
    const work = folderWith({ 'LabOneA.ts': UNCHECKABLE['has-a-runaway-type'][0] });
    const { child } = start(process.execPath, [CLI, 'grade', work, '--lab', lab]);
    const isBusy = (pid) =>
      procFile(pid, 'cmdline').includes('analyser') && +procFile(pid, 'stat').split(' ')[13] > 150;
    await until(() => below(child.pid).some(isBusy));
    const analyser = below(child.pid).find(isBusy);
    const ticks = () => +procFile(analyser, 'stat').split(' ')[13] || 0;
    let [most, before] = [0, ticks()];
    child.kill('SIGKILL');
    await until(() => ((most = Math.max(most, ticks())), procFile(analyser, 'cmdline') === ''));
    expect(most - before).toBeLessThan(100);
  });
});

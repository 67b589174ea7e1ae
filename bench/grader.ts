import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Papa from 'papaparse';
import {
  buildSnapshot,
  CLI,
  header,
  median,
  newFolder,
  node,
  ROOT,
  row,
  seconds,
  TS_NODE,
} from './measure';
import { timeDesk } from './desk';
import { timeAndMemory } from './memory';
import { classOf, CORPUS } from './submissions';

const SAMPLES = CORPUS.filter((_, i) => i % Math.ceil(CORPUS.length / 5) === 0);
const CLASS_SIZE = 300;
const MILLISECONDS_BETWEEN_SAVES = 2000;

export async function benchGrader(): Promise<void> {
  buildSnapshot();
  // Each pair is timed back to back, so that a slow minute of the machine hits both alike.
  const pairs = [...SAMPLES, path.join(ROOT, 'reference')].map((work) => [
    byHand(work),
    seconds(() => node([CLI, 'grade', work])),
  ]);
  const [referenceByHand, referenceGraded] = pairs.pop()!;
  const [baseline, graded] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  const faster = (time: number, than = baseline): string => `${(than / time).toFixed(1)}x faster`;

  header('Work', 'Seconds', 'Against its baseline');
  row('By hand: `ts-node` on five cases, then `eslint`', baseline, '');
  row('`labkit grade`', graded, faster(graded));
  row('`labkit grade reference`', referenceGraded, faster(referenceGraded, referenceByHand));
  const cold = seconds(() => node([CLI, 'grade', SAMPLES[0]], { env: withNoCache() }));
  row('`labkit grade`, with no snapshot yet', cold, faster(cold));
  const watched = await watchDelay();
  row('`--watch`, from save to report', watched, faster(watched));

  const marking = [CLI, 'class', classOf(CLASS_SIZE), '--out', newFolder()];
  const first = seconds(() => node(marking)) / CLASS_SIZE;
  const again = seconds(() => node(marking)) / CLASS_SIZE;
  row(`\`labkit class\`, each of ${CLASS_SIZE}`, first, faster(first));
  row(
    'The same class again, each',
    again,
    `${((100 * again) / first).toFixed(1)}% of the first run`,
  );
  const { megabytes } = await timeAndMemory([CLI, 'grade', 'reference']);
  console.log(`\nMemory for one submission, in all processes: ${megabytes.toFixed(0)} MB`);
}

/** Checks that a class scales, and that its scores are those of single runs. Takes 25 minutes. */
export async function benchScale(): Promise<void> {
  buildSnapshot();
  header(
    'Submissions, a tenth of them faulty',
    'Seconds',
    'MB in all processes',
    'Seconds again',
    'MB of page',
    'Seconds to open the desk',
    'Seconds to save',
  );
  for (const size of [CLASS_SIZE, 10 * CLASS_SIZE]) {
    const [download, out] = [classOf(size, { withFaults: true }), newFolder()];
    const marking = [CLI, 'class', download, '--out', out];
    const first = await timeAndMemory(marking);
    const again = seconds(() => node(marking));
    if (size === CLASS_SIZE) {
      compareWithSingleRuns(download, out);
    }
    const desk = await timeDesk(out);
    row(
      size,
      first.seconds,
      first.megabytes,
      again,
      statSync(path.join(out, 'index.html')).size / 2 ** 20,
      desk.start,
      desk.save,
    );
  }
}

function withNoCache(): NodeJS.ProcessEnv {
  const empty = newFolder();
  return { ...process.env, CI: 'true', HOME: empty, XDG_CACHE_HOME: empty, LOCALAPPDATA: empty };
}

function compareWithSingleRuns(download: string, out: string): void {
  const csv = readFileSync(path.join(out, 'grades.csv'), 'utf8').trim();
  for (const { student, score } of Papa.parse<Record<string, string>>(csv, { header: true }).data) {
    const single = JSON.parse(
      node([CLI, 'grade', path.join(download, student), '--format', 'json']),
    );
    if (String(single.score) !== score) {
      throw new Error(`${student} got ${score} in the class and ${single.score} alone.`);
    }
  }
}

/** What a TA would do, in a project that holds only this submission. */
function byHand(work: string): number {
  const cwd = newFolder();
  cpSync(work, path.join(cwd, 'starter'), { recursive: true });
  for (const file of ['tsconfig.json', 'eslint.config.mjs', '.eslintrc.json', 'lab.json']) {
    cpSync(path.join(ROOT, file), path.join(cwd, file));
  }
  ['node_modules', 'dist'].forEach((name) =>
    symlinkSync(path.join(ROOT, name), path.join(cwd, name), 'junction'),
  );
  return seconds(() => {
    for (const n of [1, 2, 3, 4, 5]) {
      node(
        [TS_NODE, 'starter/LabOneA.ts', path.join(ROOT, 'testdata', `TESTDATA${n}.txt`)],
        { cwd },
        0,
      );
    }
    node(['node_modules/eslint/bin/eslint.js', 'starter'], { cwd });
  });
}

async function watchDelay(): Promise<number> {
  const work = newFolder();
  cpSync(SAMPLES[0], work, { recursive: true });
  const child = spawn(process.execPath, [CLI, 'grade', work, '--watch'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  // Each report ends with a line on standard error.
  await once(child.stderr, 'data');
  const delays: number[] = [];
  for (let save = 0; save < 5; save++) {
    await sleep(MILLISECONDS_BETWEEN_SAVES);
    const start = performance.now();
    appendFileSync(path.join(work, 'LabOneA.ts'), `// Save ${save}\n`);
    await once(child.stderr, 'data');
    delays.push((performance.now() - start) / 1000);
  }
  child.kill();
  return median(delays);
}

import { openSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { header, median, newFolder, node, ROOT, row, TS_NODE } from '../measure';
import { timeAndMemory } from '../memory';
import { CONTENDERS } from './contenders';
import type { Trial } from './trial';
import { WORKLOADS } from './workloads';

const SIZES = [100, 10_000, 1_000_000];
const [OURS, ...RIVALS] = Object.keys(CONTENDERS);

export async function benchEngine(): Promise<void> {
  // Compiled first, so that no contender shares its process with the compiler.
  const compiled = newFolder();
  node([require.resolve('typescript/bin/tsc'), '--outDir', compiled], {}, 0);
  const env = { NODE_PATH: path.join(ROOT, 'node_modules') };
  const script = path.join(compiled, 'bench', 'engine', 'trial.js');
  const trial = (...args: (string | number)[]): Trial =>
    JSON.parse(node(['--expose-gc', script, ...args.map(String)], { env }, 0));

  header(
    'Pending events',
    'Million steps a second',
    ...RIVALS.map((rival) => `Against ${rival}`),
    'Bytes each',
  );
  for (const size of SIZES) {
    const rounds = [1, 2, 3].map(() => [OURS, ...RIVALS].map((name) => trial(name, 'hold', size)));
    const ratios = RIVALS.map((_, i) =>
      median(rounds.map(([ours, ...theirs]) => ratio(ours, theirs[i]))),
    );
    const [[{ bytesPerEvent }]] = rounds;
    const speed = median(rounds.map(([ours]) => ours.stepsPerSecond)) / 1e6;
    row(String(size), speed, ...ratios.map(times), size < 10_000 ? '' : bytesPerEvent);
  }

  header('Against fastpriorityqueue', ...SIZES.map(String));
  for (const workload of Object.keys(WORKLOADS).slice(1)) {
    const against = (size: number): number =>
      ratio(trial(OURS, workload, size), trial(RIVALS[0], workload, size));
    row(workload, ...SIZES.map(against).map(times));
  }

  header('Arrivals for the reference', 'Run by', 'Seconds', 'MB');
  const runners = {
    'node': [path.join(compiled, 'reference', 'LabOneA.js')],
    'ts-node': [TS_NODE, 'reference/LabOneA.ts'],
  };
  for (const count of [100_000, 1_000_000]) {
    const input = arrivalsFile(count);
    for (const [runner, args] of Object.entries(runners)) {
      const { seconds, megabytes } = await timeAndMemory(
        [...args, input],
        openSync(`${input}.out`, 'w'),
      );
      row(String(count), runner, seconds, megabytes);
    }
  }
}

function ratio(ours: Trial, theirs: Trial): number {
  if (ours.checksum !== theirs.checksum) {
    throw new Error('Two contenders ran the events in different orders.');
  }
  return ours.stepsPerSecond / theirs.stepsPerSecond;
}

function times(factor: number): string {
  return `${factor.toFixed(1)}x`;
}

function arrivalsFile(count: number): string {
  const generator = xoroshiro128plus(1);
  const file = path.join(newFolder(), 'arrivals.txt');
  writeFileSync(
    file,
    Array.from({ length: count }, () => (uniformFloat64(generator) * count).toFixed(6)).join('\n'),
  );
  return file;
}

/** Times one contender on one workload, in a process of its own, and prints a Trial. */
import { writeSync } from 'node:fs';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { Agent } from '../../reference/engine/Agent';
import { CONTENDERS } from './contenders';
import { WORKLOADS } from './workloads';

export interface Trial {
  readonly stepsPerSecond: number;

  /** Depends on the order in which agents ran. */
  readonly checksum: number;
  readonly bytesPerEvent: number;
}

interface NumberedAgent extends Agent {
  readonly id: number;
}

const WARM_UP_STEPS = 1_000_000;
const TIMED_STEPS = 2_000_000;

const [contender, workloadName, size] = process.argv.slice(2);
const workload = WORKLOADS[workloadName];
const PENDING = Number(size);
const generator = xoroshiro128plus(1);
const delays = Float64Array.from({ length: PENDING + 2 * (WARM_UP_STEPS + TIMED_STEPS) }, (_, i) =>
  workload.delay(() => uniformFloat64(generator), i, PENDING),
);

const scheduler = CONTENDERS[contender]();
const handles = new Array<unknown>(workload.cancels ? PENDING : 0).fill(null);
const progress = { drawn: 0, steps: 0, checksum: 0, startedAt: 0, heapBefore: 0 };
const agents = Array.from({ length: PENDING }, (_, id) => ({ id, run }));

function schedule(agent: NumberedAgent): void {
  const handle = scheduler.after(delays[progress.drawn++], agent);
  if (workload.cancels) {
    handles[agent.id] = handle;
  }
}

function run(this: NumberedAgent): void {
  progress.checksum = (Math.imul(progress.checksum, 31) + this.id) | 0;
  if (!workload.bulk) {
    schedule(this);
  }
  if (workload.cancels) {
    const victim = (progress.steps * 7919) % PENDING;
    scheduler.cancel(handles[victim]);
    schedule(agents[victim]);
  }
  progress.steps++;
  if (progress.steps === WARM_UP_STEPS) {
    progress.startedAt = performance.now();
  } else if (progress.steps === WARM_UP_STEPS + TIMED_STEPS) {
    finish();
  }
}

function heapInUse(): number {
  globalThis.gc!();
  return process.memoryUsage().heapUsed;
}

function finish(): never {
  const trial: Trial = {
    stepsPerSecond: (TIMED_STEPS / (performance.now() - progress.startedAt)) * 1000,
    checksum: progress.checksum,
    bytesPerEvent: (heapInUse() - progress.heapBefore) / PENDING,
  };
  writeSync(1, JSON.stringify(trial));
  process.exit(0);
}

progress.heapBefore = heapInUse();
for (;;) {
  progress.drawn = 0;
  agents.forEach(schedule);
  scheduler.run();
}

import { ChildProcess } from 'node:child_process';
import { availableParallelism, totalmem } from 'node:os';
import pLimit, { LimitFunction } from 'p-limit';
import { Limits } from '../lab/lab';
import { isRunning, stopChild } from '../process/children';
import { execute, Execution, startGuest, Task } from './execute';
import { installedIsolations, Isolation, NO_ISOLATION } from './isolation';

/** Set aside for the grader itself when working out how many cases fit into memory. */
const GRADER_BYTES = 400 * 2 ** 20;

/** A process that waits holds about 10 MB of its own. */
const MOST_WAITING = 16;

const PROBE: Task = {
  entry: 'probe.ts',
  modules: { 'probe.ts': { code: 'console.log("ready")', sourceMap: '', imports: {} } },
  input: '',
  asFile: false,
};

/** Runs programs side by side, each in a new process, under the best isolation that works here. */
export class Sandbox {
  private readonly whenFree: LimitFunction;
  private waiting: ChildProcess[] = [];
  private chosen: Promise<Isolation> | undefined;

  public constructor(
    private readonly limits: Limits,
    slots = Sandbox.slotsFor(limits),
  ) {
    this.whenFree = pLimit(slots);
  }

  public async run(task: Task): Promise<Execution> {
    const isolation = await this.isolation();
    return this.whenFree(() => {
      this.waiting = this.waiting.filter(isRunning);
      return execute(task, isolation, this.limits, this.waiting.shift());
    });
  }

  /** Starts the processes for the next runs now. Starting Node is nearly all of a run's time. */
  public async prepare(runs: number): Promise<void> {
    const isolation = await this.isolation();
    while (this.waiting.length < Math.min(runs, MOST_WAITING)) {
      this.waiting.push(startGuest(isolation, this.limits));
    }
  }

  public close(): void {
    this.waiting.splice(0).forEach(stopChild);
  }

  public isolation(): Promise<Isolation> {
    this.chosen ??= this.probe();
    return this.chosen;
  }

  /** Containers and security modules often have the tools, yet forbid their use. */
  private async probe(): Promise<Isolation> {
    for (const isolation of installedIsolations()) {
      const run = await execute(PROBE, isolation, this.limits).catch(() => null);
      if (run?.stdout === 'ready\n' && run.exitCode === 0) {
        return isolation;
      }
    }
    return NO_ISOLATION;
  }

  private static slotsFor(limits: Limits): number {
    const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
    const fit = Math.floor((memory - GRADER_BYTES) / (limits.memoryMegabytes * 2 ** 20));
    return Math.max(1, Math.min(availableParallelism(), fit));
  }
}

import { ChildProcess } from 'node:child_process';
import { availableParallelism, totalmem } from 'node:os';
import pLimit, { LimitFunction } from 'p-limit';
import { Limits } from '../lab/lab';
import { isRunning, stopChild } from '../process/children';
import { execute, startGuest } from './execute';
import { Execution } from './executions';
import { Input, Program } from './guest/protocol';
import { installedIsolations, Isolation, NO_ISOLATION } from './isolation';

/** Set aside for the grader itself when working out how many cases fit into memory. */
const GRADER_BYTES = 400 * 2 ** 20;

const TRIAL: Program = {
  entry: 'trial.ts',
  modules: { 'trial.ts': { source: '', code: 'console.log("ready")', sourceMap: '', imports: {} } },
};

/** Runs programs side by side, confined, under the best isolation that works here. */
export class Sandbox {
  private readonly whenFree: LimitFunction;
  private waiting: ChildProcess[] = [];
  private isClosed = false;
  private chosen: Promise<Isolation> | undefined;

  public constructor(
    private readonly limits: Limits,
    slots = Sandbox.slotsFor(limits),
  ) {
    this.whenFree = pLimit(slots);
  }

  /** A run that is cut off gets a second try. If that is cut off too, the program is the cause. */
  public async run(program: Program, input: Input): Promise<Execution> {
    const [first] = await this.runInOneProcess(program, [input]);
    return first.wasCutOff ? (await this.runInOneProcess(program, [input]))[0] : first;
  }

  /**
   * Runs the inputs in one process for as long as all goes well. From the first run that does not,
   * each has a process of its own, so that no run fails because of an earlier one. Once
   * `mostOverruns` have gone past a limit, the remaining inputs are left out.
   */
  public async runAll<I extends Input>(
    program: Program,
    inputs: readonly I[],
    wentWell: (run: Execution, input: I) => boolean,
    mostOverruns = Infinity,
  ): Promise<Execution[]> {
    if (inputs.length === 1) {
      return [await this.run(program, inputs[0])];
    }
    const shared = await this.runInOneProcess(program, inputs);
    const firstBad = shared.findIndex((run, i) => !wentWell(run, inputs[i]));
    const kept =
      firstBad === -1 ? shared : shared.slice(0, firstBad || (shared[0].wasCutOff ? 0 : 1));
    const hasGivenUp = (): boolean => kept.filter((run) => run.exceeded).length >= mostOverruns;
    while (kept.length < inputs.length && !hasGivenUp()) {
      const next = inputs.slice(kept.length, kept.length + mostOverruns);
      kept.push(...(await Promise.all(next.map((input) => this.run(program, input)))));
    }
    return kept;
  }

  /** Starts the processes for the next runs now. Starting Node is nearly all of a run's time. */
  public async prepare(runs: number): Promise<void> {
    const isolation = await this.isolation();
    while (this.waiting.length < runs && !this.isClosed) {
      this.waiting.push(startGuest(isolation, this.limits));
    }
  }

  public close(): void {
    this.isClosed = true;
    this.waiting.splice(0).forEach(stopChild);
  }

  public isolation(): Promise<Isolation> {
    this.chosen ??= this.chooseIsolation();
    return this.chosen;
  }

  private async runInOneProcess(program: Program, inputs: readonly Input[]): Promise<Execution[]> {
    const isolation = await this.isolation();
    return this.whenFree(() => {
      this.waiting = this.waiting.filter(isRunning);
      return execute(program, inputs, isolation, this.limits, this.waiting.shift());
    });
  }

  /** Containers and security modules often have the tools, yet forbid their use. */
  private async chooseIsolation(): Promise<Isolation> {
    for (const isolation of installedIsolations()) {
      const inputs = [{ input: '', asFile: false }];
      const [run] = await execute(TRIAL, inputs, isolation, this.limits).catch(() => []);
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

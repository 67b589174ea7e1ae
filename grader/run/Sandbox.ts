import { ChildProcess } from 'node:child_process';
import { availableParallelism, totalmem } from 'node:os';
import pLimit, { LimitFunction } from 'p-limit';
import { Limits } from '../lab/lab';
import { isRunning, stopChild } from '../process/children';
import { execute, startGuest } from './execute';
import { Execution } from './executions';
import { Batch, Input, Program } from './guest/protocol';
import { installedIsolations, Isolation, NO_ISOLATION } from './isolation';

/** A program, its inputs, and how to tell a run that went well. */
export interface Trial<I extends Input> extends Batch {
  readonly inputs: readonly I[];
  wentWell(run: Execution, input: I): boolean;

  /** Once this many runs have gone past a limit, the remaining inputs are left out. */
  readonly mostOverruns?: number;
}

/** Set aside for the grader itself when working out how many cases fit into memory. */
const GRADER_BYTES = 400 * 2 ** 20;

const HELLO: Program = {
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
    const alone = async (): Promise<Execution> =>
      (await this.runInOneProcess([{ program, inputs: [input] }]))[0];
    const first = await alone();
    return first.wasCutOff ? alone() : first;
  }

  /**
   * Runs the inputs in one process for as long as all goes well, and nothing is left behind. From
   * the first run that does not, each has a process of its own, so that no run fails, or passes,
   * because of an earlier one.
   */
  public async runAll<I extends Input>(trial: Trial<I>): Promise<Execution[]> {
    const shared = trial.inputs.length > 1 ? await this.runInOneProcess([trial]) : [];
    return this.complete(trial, shared, true);
  }

  /** As `runAll` for each, but a program's instrumented copy takes over the program's process. */
  public runWithCopy<I extends Input, J extends Input>(
    plain: Trial<I>,
    copy: Trial<J>,
  ): [Promise<Execution[]>, Promise<Execution[]>] {
    const shared = this.runInOneProcess([plain, copy]);
    const count = plain.inputs.length;
    return [
      shared.then((runs) => this.complete(plain, runs.slice(0, count), true)),
      shared.then((runs) =>
        runs.length > count ? this.complete(copy, runs.slice(count), false) : this.runAll(copy),
      ),
    ];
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

  /** Keeps the shared runs that went well, and a failure only if it began in a new process. */
  private async complete<I extends Input>(
    { program, inputs, wentWell, mostOverruns = Infinity }: Trial<I>,
    shared: readonly Execution[],
    beganFresh: boolean,
  ): Promise<Execution[]> {
    const firstBad = shared.findIndex((run, i) => !wentWell(run, inputs[i]));
    const isFreshFailure = firstBad === 0 && beganFresh && !shared[0].wasCutOff;
    const kept = shared.slice(0, isFreshFailure ? 1 : firstBad === -1 ? undefined : firstBad);
    const hasGivenUp = (): boolean => kept.filter((run) => run.exceeded).length >= mostOverruns;
    while (kept.length < inputs.length && !hasGivenUp()) {
      const next = inputs.slice(kept.length, kept.length + mostOverruns);
      kept.push(...(await Promise.all(next.map((input) => this.run(program, input)))));
    }
    return kept;
  }

  private async runInOneProcess(batches: readonly Batch[]): Promise<Execution[]> {
    const isolation = await this.isolation();
    return this.whenFree(() => {
      this.waiting = this.waiting.filter(isRunning);
      return execute(batches, isolation, this.limits, this.waiting.shift());
    });
  }

  /** Containers and security modules often have the tools, yet forbid their use. */
  private async chooseIsolation(): Promise<Isolation> {
    for (const isolation of installedIsolations()) {
      const inputs = [{ input: '', asFile: false }];
      const [run] = await execute([{ program: HELLO, inputs }], isolation, this.limits).catch(
        () => [],
      );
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

import { ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { Socket } from 'node:net';
import { UsageError } from '../lab/UsageError';
import { stopChild } from '../process/children';
import { TimeLimit } from '../process/TimeLimit';
import { listenToMeter } from '../process/usage';
import { problem, Problem, Reason } from '../submission/problem';
import type { Order, Reply } from './analyse';
import { buildSnapshotLater, HEAP_MEGABYTES, snapshotFile, startAnalyser } from './snapshot';
import type { Answer, OnCompiled, Task } from './tasks';

/** This many time limits on the clock, without using one up, is the machine's fault. */
const MOST_LIMITS_ON_THE_CLOCK = 20;

/** A check that ends like this may have left the shared type libraries half bound. */
const CUT_SHORT: readonly Reason[] = ['check-timeout', 'too-complex', 'grader-fault'];

/** Hands one submission at a time to an analyser process, and replaces a process that it loses. */
export class Analyser {
  private readonly snapshot = snapshotFile();
  private usesSnapshot = this.snapshot !== undefined && existsSync(this.snapshot);
  private limit: TimeLimit | undefined;
  private child: ChildProcess | null = this.start();

  /** A damaged snapshot costs only time: where it may be to blame, the check is made without. */
  public async analyse<T extends Task>(
    order: Order<T>,
    onCompiled: OnCompiled,
  ): Promise<Answer<T>> {
    const outcome = await this.attempt(order, onCompiled);
    if (!(this.usesSnapshot && 'reason' in outcome && outcome.reason === 'grader-fault')) {
      return outcome;
    }
    this.usesSnapshot = false;
    const again = await this.attempt(order, onCompiled);
    if (!('reason' in again && again.reason === 'grader-fault')) {
      await rm(this.snapshot!, { force: true }).catch(() => undefined);
    }
    return again;
  }

  public close(): void {
    if (this.child !== null) {
      stopChild(this.child);
      this.child = null;
    }
  }

  /** Makes the next start quick, if this one was not. */
  public prepareNextStart(): void {
    if (this.snapshot !== undefined && !existsSync(this.snapshot)) {
      buildSnapshotLater(this.snapshot);
    }
  }

  private attempt<T extends Task>(order: Order<T>, onCompiled: OnCompiled): Promise<Answer<T>> {
    const child = this.child?.connected ? this.child : this.start();
    this.child = child;
    const { checkSeconds } = order.request.lab.limits;

    return new Promise((resolve, reject) => {
      const finish = (outcome: Answer<T>): void => {
        this.limit!.lift();
        child.removeAllListeners('message').removeAllListeners('close');
        child.stderr!.removeAllListeners('data');
        if ('reason' in outcome && CUT_SHORT.includes(outcome.reason)) {
          this.close();
        }
        resolve(outcome);
      };
      const advice = 'Look for a type that refers to itself, or for a very large expression.';
      this.limit = new TimeLimit(checkSeconds, MOST_LIMITS_ON_THE_CLOCK, {
        usedUp: () =>
          finish(problem('check-timeout', `Checking took more than ${checkSeconds} s. ${advice}`)),
        starved: () =>
          finish(problem('grader-fault', 'The machine is too busy to check the code.')),
      });

      let errorOutput = '';
      child.stderr!.on('data', (chunk) => (errorOutput += chunk));
      child.on('close', (code, signal) => finish(explainEnd(signal ?? code, errorOutput)));
      child.on('message', (reply: Reply<T>) => {
        if ('modules' in reply) {
          onCompiled(reply.modules);
        } else if ('mistake' in reply) {
          reject(new UsageError(reply.mistake));
          this.limit!.lift();
          child.removeAllListeners('close');
          this.close();
        } else {
          finish(reply.answer);
        }
      });
      child.send(order);
    });
  }

  private start(): ChildProcess {
    const child = startAnalyser(this.usesSnapshot ? this.snapshot : undefined);
    listenToMeter(child.stdout!, (usage) => child === this.child && this.limit?.check(usage));
    // An idle analyser keeps no command waiting. A busy one's time limit does.
    [child, child.channel, child.stdout, child.stderr].forEach((each) =>
      (each as Socket | undefined)?.unref(),
    );
    return child;
  }
}

function explainEnd(ending: string | number | null, errorOutput: string): Problem {
  return /out of memory/.test(errorOutput)
    ? problem('too-complex', `Checking the code took more than ${HEAP_MEGABYTES} MB of memory.`)
    : problem('grader-fault', `The analyser stopped (${ending}). ${errorOutput}`.trim());
}

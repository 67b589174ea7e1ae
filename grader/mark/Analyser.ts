import { ChildProcess } from 'node:child_process';
import path from 'node:path';
import type { CompiledModules } from '../compile/compile';
import { UsageError } from '../lab/UsageError';
import { startChild, stopChild } from '../process/children';
import { listenToMeter, Usage } from '../process/usage';
import { problem, Problem, Reason } from '../submission/problem';
import type { Reply, Request, Review } from './analyserProcess';

/** Three times what honest work needs, and still within the 768 MB of a Gradescope run. */
const HEAP_MEGABYTES = 400;

/** This many time limits on the clock, without using one up, is the machine's fault. */
const MOST_LIMITS_ON_THE_CLOCK = 20;

/** A check that ends like this may have left the shared type libraries half bound. */
const CUT_SHORT: readonly Reason[] = ['check-timeout', 'too-complex', 'grader-fault'];

/** Hands one submission at a time to an analyser process, and replaces a process that it loses. */
export class Analyser {
  private onSample: ((usage: Usage) => void) | undefined;
  private child: ChildProcess | null = this.start();

  public analyse(
    request: Request,
    onCompiled: (modules: CompiledModules) => void,
  ): Promise<Review | Problem> {
    const child = this.child?.connected ? this.child : this.start();
    this.child = child;
    const { checkSeconds } = request.lab.limits;

    return new Promise((resolve, reject) => {
      const finish = (outcome: Review | Problem): void => {
        this.onSample = undefined;
        clearTimeout(giveUp);
        child.removeAllListeners('message').removeAllListeners('close');
        child.stderr!.removeAllListeners('data');
        if ('reason' in outcome && CUT_SHORT.includes(outcome.reason)) {
          this.close();
        }
        resolve(outcome);
      };

      let secondsAtStart: number | undefined;
      this.onSample = ({ processorSeconds }) => {
        secondsAtStart ??= processorSeconds;
        if (processorSeconds - secondsAtStart > checkSeconds) {
          const advice = 'Look for a type that refers to itself, or for a very large expression.';
          finish(problem('check-timeout', `Checking took more than ${checkSeconds} s. ${advice}`));
        }
      };
      const giveUp = setTimeout(
        () => finish(problem('grader-fault', 'The machine is too busy to check the code.')),
        MOST_LIMITS_ON_THE_CLOCK * checkSeconds * 1000,
      );

      let errorOutput = '';
      child.stderr!.on('data', (chunk) => (errorOutput += chunk));
      child.on('close', (code, signal) => finish(explainEnd(signal ?? code, errorOutput)));
      child.on('message', (reply: Reply) => {
        if ('modules' in reply) {
          onCompiled(reply.modules);
        } else if ('mistake' in reply) {
          reject(new UsageError(reply.mistake));
          finish(problem('grader-fault', reply.mistake));
        } else {
          finish('review' in reply ? reply.review : reply.problem);
        }
      });
      child.send(request);
    });
  }

  public close(): void {
    if (this.child !== null) {
      stopChild(this.child);
      this.child = null;
    }
  }

  private start(): ChildProcess {
    const script = path.join(__dirname, 'analyserProcess.js');
    const command = [process.execPath, `--max-old-space-size=${HEAP_MEGABYTES}`, script];
    const child = startChild(command, ['ignore', 'pipe', 'pipe', 'ipc']);
    listenToMeter(child.stdout!, (usage) => this.onSample?.(usage));
    return child;
  }
}

function explainEnd(ending: string | number | null, errorOutput: string): Problem {
  return /out of memory/.test(errorOutput)
    ? problem('too-complex', `Checking the code took more than ${HEAP_MEGABYTES} MB of memory.`)
    : problem('grader-fault', `The analyser stopped (${ending}). ${errorOutput}`.trim());
}

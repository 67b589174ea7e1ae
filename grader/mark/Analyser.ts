import { ChildProcess } from 'node:child_process';
import path from 'node:path';
import type { CompiledModules } from '../compile/compile';
import { startChild, stopChild } from '../process/children';
import { Usage, watchUsage } from '../process/usage';
import { problem, Problem, Reason } from '../submission/problem';
import type { Reply, Request, Review } from './analyserProcess';

/** Three times what honest work needs, and still within the 768 MB of a Gradescope run. */
const HEAP_MEGABYTES = 400;

/** As for a case: this many time limits on the clock, without using one up, is our fault. */
const PATIENCE = 20;

/** Nearly every check is over by then. */
const UNWATCHED_MILLISECONDS = 1500;

/** A check that ends like this may have left the shared type libraries half bound. */
const CUT_SHORT: readonly Reason[] = ['check-timeout', 'too-complex', 'grader-fault'];

/** Hands one submission at a time to an analyser process, and replaces a process that it loses. */
export class Analyser {
  private child: ChildProcess | null = Analyser.start();

  public analyse(
    request: Request,
    onCompiled: (modules: CompiledModules) => void,
  ): Promise<Review | Problem> {
    const child = this.child?.connected ? this.child : Analyser.start();
    this.child = child;
    const { checkSeconds } = request.lab.limits;

    return new Promise((resolve) => {
      const finish = (outcome: Review | Problem): void => {
        stopWatching();
        clearTimeout(patience);
        child.removeAllListeners('message').removeAllListeners('close');
        child.stderr!.removeAllListeners('data');
        if ('reason' in outcome && CUT_SHORT.includes(outcome.reason)) {
          this.close();
        }
        resolve(outcome);
      };

      let secondsAtStart: number | undefined;
      const checkTime = ({ processorSeconds }: Usage): void => {
        secondsAtStart ??= processorSeconds;
        if (processorSeconds - secondsAtStart > checkSeconds) {
          const advice = 'Look for a type that refers to itself, or for a very large expression.';
          finish(problem('check-timeout', `Checking took more than ${checkSeconds} s. ${advice}`));
        }
      };
      const stopWatching = watchUsage(() => child.pid!, checkTime, UNWATCHED_MILLISECONDS);
      const patience = setTimeout(
        () => finish(problem('grader-fault', 'The machine is too busy to check the code.')),
        PATIENCE * checkSeconds * 1000,
      );

      let lastWords = '';
      child.stderr!.on('data', (chunk) => (lastWords += chunk));
      child.on('close', (code, signal) => finish(explainEnd(signal ?? code, lastWords)));
      child.on('message', (reply: Reply) => {
        if ('modules' in reply) {
          onCompiled(reply.modules);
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

  private static start(): ChildProcess {
    const script = path.join(__dirname, 'analyserProcess.js');
    const command = [process.execPath, `--max-old-space-size=${HEAP_MEGABYTES}`, script];
    return startChild(command, ['ignore', 'ignore', 'pipe', 'ipc']);
  }
}

function explainEnd(ending: string | number | null, lastWords: string): Problem {
  return /out of memory/.test(lastWords)
    ? problem('too-complex', `Checking the code took more than ${HEAP_MEGABYTES} MB of memory.`)
    : problem('grader-fault', `The analyser stopped (${ending}). ${lastWords}`.trim());
}

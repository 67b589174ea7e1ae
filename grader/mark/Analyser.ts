import { ChildProcess } from 'node:child_process';
import path from 'node:path';
import type { CompiledModules } from '../compile/compile';
import { startChild, stopChild } from '../process/children';
import { watchUsage } from '../process/usage';
import { problem, Problem } from '../submission/problem';
import type { Reply, Request, Review } from './analyserProcess';

/** Three times what honest work needs, and still within the 768 MB of a Gradescope run. */
const HEAP_MEGABYTES = 400;

/** As for a case: this many time limits on the clock, without using one up, is our fault. */
const PATIENCE = 20;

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
        // A check that was cut short may have left the shared type libraries half bound.
        if (
          'reason' in outcome &&
          !['type-error', 'too-many-files', 'file-too-large'].includes(outcome.reason)
        ) {
          this.close();
        }
        resolve(outcome);
      };

      let secondsAtStart: number | undefined;
      const stopWatching = watchUsage(
        () => child.pid!,
        ({ processorSeconds }) => {
          secondsAtStart ??= processorSeconds;
          if (processorSeconds - secondsAtStart > checkSeconds) {
            finish(
              problem(
                'check-timeout',
                `Checking the code took more than ${checkSeconds} s. ` +
                  'Look for a type that refers to itself, or for a very large expression.',
              ),
            );
          }
        },
      );
      const patience = setTimeout(
        () => finish(problem('grader-fault', 'The machine is too busy to check the code.')),
        PATIENCE * checkSeconds * 1000,
      );

      let lastWords = '';
      child.stderr!.on('data', (chunk) => (lastWords += chunk));
      child.on('close', (code, signal) =>
        finish(
          /out of memory/.test(lastWords)
            ? problem(
                'too-complex',
                `Checking the code took more than ${HEAP_MEGABYTES} MB of memory.`,
              )
            : problem(
                'grader-fault',
                `The analyser stopped (${signal ?? code}). ${lastWords}`.trim(),
              ),
        ),
      );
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
    // An error also closes the process, and is reported then.
    return startChild(command, ['ignore', 'ignore', 'pipe', 'ipc']).on('error', () => undefined);
  }
}

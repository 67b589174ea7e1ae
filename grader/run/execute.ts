import { ChildProcess } from 'node:child_process';
import { Readable } from 'node:stream';
import { Limits } from '../lab/lab';
import { startChild, stopChild } from '../process/children';
import { watchUsage } from '../process/usage';
import { Job, Notice, NOTICE_CHANNEL } from './guest/protocol';
import { guestCommand, guestPid, Isolation } from './isolation';

export type Limit = 'time' | 'idle' | 'output' | 'memory';

/** What one run of a program did. */
export interface Execution {
  readonly stdout: string;
  readonly stderr: string;

  /** Null if a signal ended it. */
  readonly exitCode: number | null;
  readonly exceeded: Limit | null;

  /** The last uncaught exception, with the student's frames. */
  readonly thrown: string | null;
  readonly forbidden: readonly string[];
}

export type Task = Omit<Job, 'seconds' | 'memoryBytes'>;

/** A run that lasts this many time limits without using one up says nothing about the program. */
const PATIENCE = 60;

/** What V8 and Node say when memory runs out. */
const OUT_OF_MEMORY = /out of memory|Fatal JavaScript invalid|allocation failed/i;

/** A confined process that waits for its one task. */
export function startGuest(isolation: Isolation, limits: Limits): ChildProcess {
  return startChild(guestCommand(isolation, limits), ['pipe', 'pipe', 'pipe', 'pipe']);
}

/** Runs a program once, confined. Rejects only for a fault that is not the program's. */
export function execute(
  task: Task,
  isolation: Isolation,
  limits: Limits,
  child = startGuest(isolation, limits),
): Promise<Execution> {
  const memoryBytes = limits.memoryMegabytes * 2 ** 20;
  const job: Job = { ...task, seconds: limits.caseSeconds, memoryBytes };

  return new Promise((resolve, reject) => {
    child.on('error', reject);

    let exceeded: Limit | null = null;
    const stopAt = (limit: Limit): void => {
      exceeded ??= limit;
      stopChild(child);
    };

    const [stdout, stderr, notices] = [1, 2, NOTICE_CHANNEL].map((fd) =>
      collect(child.stdio[fd] as Readable, limits.outputKilobytes * 1024, () => stopAt('output')),
    );

    const stopWatching = watchUsage(
      () => guestPid(isolation, child.pid!),
      (usage) => {
        if (usage.memoryBytes > memoryBytes) {
          stopAt('memory');
        } else if (usage.processorSeconds > limits.caseSeconds) {
          stopAt('time');
        }
      },
    );
    const patience = setTimeout(
      () => {
        reject(
          new Error('A case got too little processor time to be judged. The machine is too busy.'),
        );
        stopChild(child);
      },
      PATIENCE * limits.caseSeconds * 1000,
    );

    child.on('close', (exitCode, signal) => {
      stopWatching();
      clearTimeout(patience);
      const outputs = { stdout: stdout(), stderr: stderr(), exitCode, exceeded };
      const outcome = interpret(outputs, parseNotices(notices()), signal);
      return outcome instanceof Error ? reject(outcome) : resolve(outcome);
    });

    // If the guest ends before it has read its job, 'close' says why.
    child.stdin!.on('error', () => undefined).end(JSON.stringify(job));
  });
}

/** An ending that neither the program nor a limit accounts for is never held against it. */
function interpret(
  run: Omit<Execution, 'thrown' | 'forbidden'>,
  notices: readonly Notice[],
  signal: string | null,
): Execution | Error {
  const said = (kind: Notice['kind']): boolean => notices.some((notice) => notice.kind === kind);
  const texts = (kind: Notice['kind']): string[] =>
    notices.flatMap((notice) => (notice.kind === kind && 'text' in notice ? notice.text : []));
  const thrown = texts('threw').at(-1) ?? null;
  const endedItself = said('exiting') || thrown !== null || run.exitCode === 0;

  const lastWords = endedItself ? (thrown ?? '') : run.stderr;
  const ranOut = said('out-of-memory') || (run.exitCode !== 0 && OUT_OF_MEMORY.test(lastWords));
  const exceeded = run.exceeded ?? (ranOut ? 'memory' : said('idle') ? 'idle' : null);

  const ending = signal ?? `exit code ${run.exitCode}`;
  if (!said('started')) {
    return new Error(`Node did not start (${ending}): ${run.stderr.trim()}`);
  }
  if (exceeded === null && !endedItself) {
    return new Error(`Something other than the program or the grader ended a case (${ending}).`);
  }
  return { ...run, exceeded, thrown, forbidden: [...new Set(texts('forbidden'))] };
}

function collect(stream: Readable, mostBytes: number, onOverflow: () => void): () => string {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream.on('data', (chunk: Buffer) => {
    if (bytes <= mostBytes) {
      chunks.push(chunk);
    }
    bytes += chunk.length;
    if (bytes > mostBytes) {
      onOverflow();
    }
  });
  return () => Buffer.concat(chunks).toString();
}

function parseNotices(text: string): Notice[] {
  return text.split('\n').flatMap((line) => {
    try {
      const { kind, text: said = '' } = JSON.parse(line);
      return [{ kind, text: String(said) }];
    } catch {
      // A guest that is stopped may leave half a line.
      return [];
    }
  });
}

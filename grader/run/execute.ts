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

/** Endings that somebody else caused: as a signal, or as the exit code that a wrapper makes of it. */
const KILLED = ['SIGHUP', 'SIGINT', 'SIGKILL', 'SIGTERM', 129, 130, 137, 143];

/** Runs a program once, confined. Rejects only for a fault that is not the program's. */
export function execute(task: Task, isolation: Isolation, limits: Limits): Promise<Execution> {
  const memoryBytes = limits.memoryMegabytes * 2 ** 20;
  const job: Job = { ...task, seconds: limits.caseSeconds, memoryBytes };

  return new Promise((resolve, reject) => {
    const child = startChild(guestCommand(isolation, limits), ['pipe', 'pipe', 'pipe', 'pipe']);
    child.on('error', reject);

    let exceeded: Limit | null = null;
    const stopAt = (limit: Limit): void => {
      exceeded ??= limit;
      stopChild(child);
    };

    const [stdout, stderr, notices] = [1, 2, NOTICE_CHANNEL].map((fd) =>
      collect(child.stdio[fd] as Readable, limits.outputKilobytes * 1024, () => stopAt('output')));

    const stopWatching = watchUsage(() => guestPid(isolation, child.pid!), (usage) => {
      if (usage.memoryBytes > memoryBytes) {
        stopAt('memory');
      } else if (usage.processorSeconds > limits.caseSeconds) {
        stopAt('time');
      }
    });
    const patience = setTimeout(() => {
      reject(new Error('A case got too little processor time to be judged. The machine is too busy.'));
      stopChild(child);
    }, PATIENCE * limits.caseSeconds * 1000);

    child.on('close', (exitCode, signal) => {
      stopWatching();
      clearTimeout(patience);
      const told = parseNotices(notices());
      const said = (kind: Notice['kind']): boolean => told.some((notice) => notice.kind === kind);
      const texts = (kind: Notice['kind']): string[] =>
        told.flatMap((notice) => (notice.kind === kind && 'text' in notice ? [notice.text] : []));

      const ending = signal ?? exitCode!;
      if (!said('started')) {
        reject(new Error(`Node did not start (${ending}): ${stderr().trim()}`));
      } else if (exceeded === null && !said('exiting') && KILLED.includes(ending)) {
        reject(new Error(`Something outside the grader stopped a case (${ending}).`));
      }

      const thrown = texts('threw').at(-1) ?? null;
      const lastWords = said('exiting') ? thrown ?? '' : stderr();
      if (said('out-of-memory') || (exitCode !== 0 && OUT_OF_MEMORY.test(lastWords))) {
        exceeded ??= 'memory';
      }
      resolve({
        stdout: stdout(),
        stderr: stderr(),
        exitCode,
        exceeded: exceeded ?? (said('idle') ? 'idle' : null),
        thrown,
        forbidden: [...new Set(texts('forbidden'))],
      });
    });

    // If the guest ends before it has read its job, 'close' says why.
    child.stdin!.on('error', () => undefined).end(JSON.stringify(job));
  });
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

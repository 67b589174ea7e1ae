import { Limit, NoticeKind } from './guest/protocol';
import { Entry, ENTRY_LENGTH } from './guest/recordFormat';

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

  /** Neither the program nor a limit accounts for its end. Something else may have killed it. */
  readonly wasCutOff: boolean;

  /** Only from an instrumented program that came to an end. */
  readonly record?: Int32Array;
}

/** How a guest process ended. */
export interface Ending {
  readonly exitCode: number | null;
  readonly signal: string | null;
  readonly stoppedAt: Limit | null;

  /** What Node itself wrote. The program's own standard error comes as a notice. */
  readonly nodeErrors: string;
}

type Notice = readonly [NoticeKind, string];

/** What V8 and Node say when memory runs out. */
const OUT_OF_MEMORY = /out of memory|Fatal JavaScript invalid|allocation failed/i;

/** `plainRuns` is how many runs were to come before the recorded ones. */
export function executionsIn(
  said: string,
  record: Buffer,
  ending: Ending,
  plainRuns: number,
): Execution[] | Error {
  const runs = noticesByRun(said);
  const records = recordsIn(record);
  const cause = ending.signal ?? `exit code ${ending.exitCode}`;
  if (runs[0][0]?.[0] !== 'started') {
    return new Error(`Node did not start (${cause}): ${ending.nodeErrors.trim()}`);
  }

  // Unless the guest found its process as it began, a later run may owe something to an earlier.
  const isClean = plainRuns === 0 || runs.flat().some(([kind]) => kind === 'clean');
  return runs.slice(0, isClean ? undefined : 1).map((notices, i): Execution => {
    const texts = (wanted: NoticeKind): string[] =>
      notices.filter(([kind]) => kind === wanted).map(([, text]) => text);
    const thrown = texts('threw').at(-1) ?? null;
    const run = {
      stdout: texts('stdout').join(''),
      stderr: texts('stderr').join(''),
      thrown,
      forbidden: [...new Set(texts('forbidden'))],
      record: records[i - plainRuns],
    };
    if (i < runs.length - 1) {
      return { ...run, exitCode: 0, exceeded: null, wasCutOff: false };
    }
    const ranOut = ending.exitCode !== 0 && OUT_OF_MEMORY.test(thrown + ending.nodeErrors);
    const [ownLimit] = texts('exceeded') as (Limit | undefined)[];
    const exceeded = ending.stoppedAt ?? ownLimit ?? (ranOut ? 'memory' : null);
    const wasCutOff = exceeded === null && thrown === null && texts('exiting').length === 0;
    return { ...run, exitCode: ending.exitCode, exceeded, wasCutOff };
  });
}

function noticesByRun(said: string): Notice[][] {
  const runs: Notice[][] = [[]];
  // A guest that is stopped may leave half a line.
  for (const line of said.split('\n').slice(0, -1)) {
    const notice: Notice = JSON.parse(line);
    if (notice[0] === 'finished') {
      runs.push([]);
    } else {
      runs.at(-1)!.push(notice);
    }
  }
  return runs;
}

function recordsIn(bytes: Buffer): Int32Array[] {
  const numbers = new Int32Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 2);
  const records: Int32Array[] = [];
  for (let start = 0, at = 0; at < numbers.length;) {
    const first = numbers[at];
    at += ENTRY_LENGTH + (first === Entry.Value ? numbers[at + 3] : 0);
    if (first === Entry.End) {
      records.push(numbers.subarray(start, at));
      start = at;
    }
  }
  return records;
}

import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Case } from '../lab/cases';
import { Lab } from '../lab/lab';
import { Grader } from '../mark/Grader';
import { Result } from '../mark/result';
import { problem } from '../submission/problem';
import { textOf } from '../submission/sources';
import { findInUpload, isUntouchedStarter, Submission } from '../submission/submission';
import { fingerprinter } from './fingerprint';
import { Store } from './Store';
import { Identity, Upload } from './students';

export interface Marked extends Identity {
  readonly result: Result;

  /** False where the result was saved by an earlier run. */
  readonly isFresh: boolean;
  readonly isUntouched: boolean;

  /** The files worth showing beside the findings, with their text. */
  readonly sources: readonly (readonly [string, string])[];
}

/** Cases take about three times the work of checking. Two keep one slow check from blocking all. */
const ANALYSERS = Math.min(3, Math.max(2, Math.round(availableParallelism() / 4)));

/** Ten times a long solution. The page holds every student's source, so each has a share. */
const MOST_SOURCE_SHOWN = 300_000;

export async function markAll(
  uploads: readonly Upload[],
  { lab, cases, store }: { lab: Lab; cases: readonly Case[]; store: Store },
  onProgress: () => void,
): Promise<Marked[]> {
  const fingerprintOf = fingerprinter(lab, cases);
  let grader: Grader | undefined;

  const mark = async (upload: Upload): Promise<Marked> => {
    const { student, account } = upload;
    const work = await open(upload, lab);
    const fingerprint = fingerprintOf(work);
    const saved = store.find(student, fingerprint);
    const result =
      saved ?? (await (grader ??= new Grader(lab, cases, { analysers: ANALYSERS })).grade(work));
    if (saved === undefined) {
      store.save(student, fingerprint, result);
    }
    onProgress();
    const sources = sourcesToShow(work, result, lab.entry);
    const isUntouched = isUntouchedStarter(sources[0]?.[1], lab);
    return { student, account, result, isFresh: saved === undefined, isUntouched, sources };
  };

  // Enough in hand to keep every core busy, and few enough to bound the memory.
  const inTurn = pLimit(ANALYSERS + availableParallelism());
  return Promise.all(uploads.map((upload) => inTurn(mark, upload))).finally(() => grader?.close());
}

async function open(upload: Upload, lab: Lab): Promise<Submission> {
  try {
    const work = await findInUpload(upload.files, lab, upload.ageOf);
    return 'notes' in work ? { ...work, notes: [...upload.notes, ...work.notes] } : work;
  } catch (error) {
    return { problem: problem('grader-fault', (error as Error).message) };
  }
}

function sourcesToShow(work: Submission, result: Result, entry: string): [string, string][] {
  const files = new Set([
    entry,
    ...result.files,
    ...(result.problem?.findings.map(({ file }) => file) ?? []),
  ]);
  let room = MOST_SOURCE_SHOWN;
  return [...files].flatMap((file): [string, string][] => {
    const text = 'sources' in work ? textOf(work.sources.get(file)) : undefined;
    room -= text?.length ?? 0;
    return text === undefined ? [] : [[file, room < 0 ? '(Too long to show here.)' : text]];
  });
}

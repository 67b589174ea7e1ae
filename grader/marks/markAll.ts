import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { MOST_ANALYSERS } from '../analyser/pool';
import { Identity, Upload } from '../download/upload';
import { Envelope, envelopeFor } from '../feedback/envelopes';
import { Lab } from '../lab/lab';
import { toHundredths } from '../mark/score';
import { LONGEST_MESSAGE } from '../mark/shown';
import { problem } from '../submission/problem';
import { Refusal } from '../submission/Refusal';
import { textOf } from '../submission/sources';
import { findInUpload, isUntouchedStarter } from '../submission/submission';
import { excerpt } from '../text/visible';
import { Penalty } from './adjustments';
import { Concern } from './concerns';
import { EvidenceCache, Found } from './EvidenceCache';
import { ShownFile, shownFiles, workIdOf } from './shownFiles';
import { Terms, Version, Versions, versionsOf } from './versions';

/** The version of a student's work that counts, as the grader found it. */
export interface Marked extends Identity, Found {
  readonly penalty: Penalty | undefined;
  readonly isLate: boolean;
  readonly isUntouched: boolean;

  /** Named by staff, but not in the download. */
  readonly isAbsent: boolean;

  /** What came up in finding the work, and why it may not be all of it. */
  readonly concerns: readonly Concern[];
  readonly doubt: string | undefined;

  readonly workId: string;

  /** Of the upload in whose place staff have added work. */
  readonly hiddenWorkId: string | undefined;

  /** What the best of the versions that do not count would earn, after any penalty. */
  readonly runnerUp: number | undefined;
  readonly files: readonly ShownFile[];
  readonly envelope: Envelope | undefined;
}

export interface Marking {
  readonly lab: Lab;
  readonly evidence: EvidenceCache;
  termsFor(student: string): Terms;
}

export async function markAll(
  uploads: readonly Upload[],
  marking: Marking,
  onMarked: (marked: Marked) => void,
): Promise<Marked[]> {
  // Enough in hand to keep every core busy, and few enough to bound the memory.
  const inTurn = pLimit(2 * MOST_ANALYSERS + availableParallelism());
  return Promise.all(
    uploads.map((upload) =>
      inTurn(async () => {
        const marked = await markOne(upload, marking);
        onMarked(marked);
        return marked;
      }),
    ),
  );
}

/** Marks each version of a student's work that can count, and keeps the best. */
async function markOne(upload: Upload, { lab, evidence, termsFor }: Marking): Promise<Marked> {
  const terms = termsFor(upload.student);
  const { versions, concerns, doubt } = await versionsOf(upload, terms, lab).catch(asVersions);
  const tried: (Version & Found)[] = [];
  for (const version of versions) {
    tried.push({ ...version, ...(await evidence.find(version.work)) });
  }
  const [best, second] = tried.toSorted((a, b) => worthOf(b) - worthOf(a) || 0);
  const { work, penalty, notes, result, privateFailures } = best;

  const guesses = [...(upload.notes ?? []), ...('notes' in work ? work.notes : [])].map((note) =>
    excerpt(note, LONGEST_MESSAGE),
  );
  const isPartial = 'isPartial' in work && work.isPartial && result.score !== result.maxScore;
  const { hidden } = upload;
  const entry = 'sources' in work ? work.sources.get(lab.entry) : undefined;
  return {
    student: upload.student,
    formerNames: upload.formerNames,
    layout: upload.layout,
    people: upload.people,
    result: {
      ...result,
      notes: [...notes.map((note) => excerpt(note, LONGEST_MESSAGE)), ...guesses, ...result.notes],
    },
    privateFailures,
    penalty,
    isLate: penalty !== undefined || (upload.isLate ?? false),
    source: tried.find(({ source }) => source !== 'saved')?.source ?? 'saved',
    isUntouched: isUntouchedStarter(textOf(entry), lab),
    isAbsent: upload.items.length === 0,
    concerns: [
      ...concerns,
      ...(guesses.length > 0 ? [{ kind: 'layout', detail: guesses.join(' ') } as const] : []),
    ],
    doubt:
      doubt ??
      (isPartial ? 'An archive could not be opened, and may hold better work.' : undefined),
    workId: workIdOf(work),
    hiddenWorkId: hidden && workIdOf(await findInUpload(hidden.files, lab)),
    runnerUp: second?.result.score == null ? undefined : toHundredths(worthOf(second)),
    files: shownFiles(work, lab.entry, result),
    envelope: await envelopeFor(upload),
  };
}

/** A version with no mark yet may be the best, so it is the one that a human gets to see. */
function worthOf({ result, penalty }: Version & Found): number {
  return result.status === 'missing'
    ? -1
    : (result.score ?? Infinity) * (1 - (penalty?.percent ?? 0) / 100);
}

function asVersions(error: Error): Versions {
  const reason = error instanceof Refusal ? 'refused' : 'grader-fault';
  return {
    versions: [{ work: { problem: problem(reason, error.message) }, notes: [] }],
    concerns: [],
  };
}

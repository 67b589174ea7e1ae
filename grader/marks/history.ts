/** What earlier runs knew of a student's work, and the questions that a change since raises. */
import { digest } from '../lab/digest';
import type { Marked } from './markAll';
import type { Terms } from './versions';

export interface History {
  /** The versions that have counted under the present terms, oldest first. */
  readonly workIds: readonly string[];

  /** A digest of the student's deadline and of staff's choices, which move the version too. */
  readonly terms: string;

  /** The upload that staff's added work stood in for, when that work was first marked. */
  readonly hiddenWorkId?: string;

  /** A time that came from outside the download, and the work that it was first given for. */
  readonly timed?: { readonly time: number; readonly workId: string };

  /** Submissions that had some of the same members, until this one took their place. */
  readonly replaces: readonly string[];
}

export function historyAfter(
  { workId, hiddenWorkId }: Marked,
  last: { readonly workId: string; readonly history: History } | undefined,
  terms: Terms,
  replaces: readonly string[],
): History {
  const before = last?.history;
  const now = digest(JSON.stringify(terms));
  const time = terms.due && terms.submitted?.toMillis();
  return {
    workIds: [...new Set([...(before?.terms === now ? before.workIds : []), workId])],
    terms: now,
    hiddenWorkId: last?.workId === workId ? before!.hiddenWorkId : hiddenWorkId,
    timed:
      time === undefined
        ? undefined
        : before?.timed?.time === time
          ? before.timed
          : { time, workId },
    replaces: replaces.length > 0 ? replaces : (before?.replaces ?? []),
  };
}

export function questionsFrom(history: History, { workId, hiddenWorkId }: Marked): string[] {
  const hasNewUpload = ![undefined, workId, history.hiddenWorkId].includes(hiddenWorkId);
  return [
    workId !== history.workIds.at(-1) &&
      'This work was marked before, and then replaced. Is the download an old one?',
    hasNewUpload &&
      `There is a new upload (${hiddenWorkId!.slice(0, 6)}) since staff added a folder. ` +
        'To mark the upload, take that folder away.',
    (history.timed?.workId ?? workId) !== workId &&
      'The work has changed, but the time that it was handed in has not. ' +
        'Give the new time in extensions.csv, or a newer worksheet as --gradebook.',
    history.replaces.length > 0 &&
      `Its members have changed. What staff did for ${history.replaces.join(' and for ')} ` +
        'does not count here, so give again whatever still holds.',
  ].filter((question) => typeof question === 'string');
}

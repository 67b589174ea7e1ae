/** What earlier runs knew of a student, and the questions that a change since then raises. */
import type { HeldScores } from '../gradebook/Gradebook';
import type { Marked } from './markAll';

export interface History {
  /** The versions that have counted under the present terms, oldest first. */
  readonly workIds: readonly string[];
  readonly terms: string;

  /** The upload that staff's added work stood in for, when that work was first marked. */
  readonly hiddenWorkId?: string;

  /** The student's cell in the latest export, and whether someone else had changed it. */
  readonly cell?: { readonly text: string; readonly isRegraded: boolean };
}

export interface News {
  /** A digest of the student's deadline and of staff's choices, which move the version too. */
  readonly terms: string;
  readonly held: HeldScores | undefined;

  /** The score that labkit gave out last. */
  readonly lastScore: number | null | undefined;
}

export function historyAfter(
  { workId, hiddenWorkId, result }: Marked,
  last: { readonly workId: string; readonly history: History } | undefined,
  { terms, held, lastScore }: News,
): History {
  const earlier = last?.history.terms === terms ? last.history.workIds : [];
  const before = last?.history.cell;
  const isOurs = [lastScore, result.score].some((score) => held?.are(score, result.maxScore));
  return {
    workIds: [...new Set([...earlier, workId])],
    terms,
    hiddenWorkId: last?.workId === workId ? last.history.hiddenWorkId : hiddenWorkId,
    cell:
      held === undefined || held.text === before?.text
        ? before
        : { text: held.text, isRegraded: before !== undefined && held.text !== '' && !isOurs },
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
    history.cell?.isRegraded &&
      `Someone has changed the gradebook's cell to ${history.cell.text}. ` +
        "To keep that, set the score here. A tick puts labkit's score in its place.",
  ].filter((question) => typeof question === 'string');
}

/** The columns that only Moodle's worksheet has. In any language they come in the same order. */
import { readWrittenTime } from '../download/times';
import { headerKey } from '../table/table';
import { Grid } from './systems';

export interface WorksheetColumns {
  /** Each is -1 where there is none. */
  readonly submitted: number;
  readonly comments: number;
}

export function worksheetColumns({ headings, rows }: Grid, grade: number): WorksheetColumns {
  const keys = headings.map(headerKey);
  const isTime = (cell = ''): boolean => cell.trim() === '-' || /\d:\d\d/.test(cell);
  const times = [...keys.keys()].filter(
    (column) => column > grade && rows.every((row) => isTime(row[column])),
  );
  const named = (key: string, otherwise: number): number =>
    keys.includes(key) ? keys.indexOf(key) : keys.includes('grade') ? -1 : otherwise;
  const hasBothTimes = times.length === 2;
  return {
    submitted: named('lastmodified(submission)', hasBothTimes ? times[0] : -1),
    comments: named(
      'feedbackcomments',
      hasBothTimes && times[1] === keys.length - 2 ? keys.length - 1 : -1,
    ),
  };
}

export interface Timing {
  readonly time?: string;
  readonly isExtended: boolean;
}

/** The status, which comes before these columns, holds a time only to tell of an extension. */
export function timingIn(row: readonly string[], { submitted }: WorksheetColumns): Timing {
  const isExtended = row
    .slice(0, Math.max(0, submitted))
    .some((cell) => /\b20\d\d\b.*\d:\d\d/.test(cell));
  return { time: readWrittenTime(row[submitted] ?? ''), isExtended };
}

/** Moodle stores a comment as HTML. */
export function asComment(report: string): string {
  return `<pre>${report.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)}</pre>`;
}

/** Whether a cell is empty, or holds nothing but an earlier report with this heading. */
export function isReplaceable(comment: string, heading: string): boolean {
  const start = asComment(heading).replace('</pre>', '');
  return (
    comment.trim() === '' || (comment.startsWith(start) && comment.trimEnd().endsWith('</pre>'))
  );
}

/** What a run of the class prints. */
import { plural } from '../report/layout';
import { excerpt } from '../run/text';
import { Filled } from './Gradebook';
import { CONCERN_KINDS, Row } from './rows';
import { Standings } from './Store';

export function describeRun(
  rows: readonly Row[],
  before: Standings,
  others: { strays: readonly string[]; gone: readonly string[] },
): string[] {
  const fresh = rows.filter(({ isFresh }) => isFresh).length;
  const notesOf = (note: (row: Row) => string | null | undefined): string[] =>
    rows.flatMap((row) => (note(row) ? `${row.student}: ${note(row)}` : []));
  const concern = (wanted: string): string[] =>
    notesOf(({ concerns }) => concerns.find(({ kind }) => kind === wanted)?.detail);

  return [
    `${plural(rows.length, 'submission')}: ${fresh} marked, ${rows.length - fresh} unchanged.`,
    ...list('Files that belong to no student', others.strays),
    ...list('No longer in the download', others.gone),
    ...list(
      'Scores that moved',
      notesOf((row) => movement(row, before)),
    ),
    ...list(
      'Overrides',
      notesOf(({ override }) => override),
    ),
    ...list(CONCERN_KINDS.override, concern(CONCERN_KINDS.override)),
    ...list(CONCERN_KINDS.layout, concern(CONCERN_KINDS.layout)),
    ...list(
      'No mark, because the grader failed. Run the command again',
      concern(CONCERN_KINDS.fault),
    ),
  ];
}

export function describeGradebook(filled: Filled, file: string): string[] {
  const scaled = filled.scaledTo === null ? '' : `, scaled to its maximum of ${filled.scaledTo}`;
  return [
    `Filled ${plural(filled.count, 'cell')} of "${excerpt(filled.column)}"${scaled}: ${file}`,
    ...list('Cells that held another value', filled.replaced),
    ...list('Not filled, because the work could not be read', filled.unread),
    ...list('In the gradebook, with no submission (left as they were)', filled.withoutSubmission),
    ...list('Submissions with no row in the gradebook', filled.withoutRow),
    ...list('Not filled, because the row is not clear', filled.ambiguous),
  ];
}

function movement({ student, result }: Row, before: Standings): string | null {
  const old = before.get(student)?.score;
  const hasMoved = old !== undefined && old !== result.score;
  return hasMoved ? `${old ?? 'no mark'} -> ${result.score ?? 'no mark'}` : null;
}

function list(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`${heading}:`, ...lines.map((line) => `  ${excerpt(line)}`)];
}

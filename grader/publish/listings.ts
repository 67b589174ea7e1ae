/** What a run of the class prints. */
import { Filled } from '../gradebook/Gradebook';
import { CONCERN_KINDS, Kind } from '../marks/concerns';
import { Standings } from '../marks/Store';
import { plural } from '../report/layout';
import { describeAdjustments, Row } from '../review/rows';
import { excerpt } from '../text/visible';
import { FeedbackZip } from './outputs';

export function describeRun(
  rows: readonly Row[],
  before: Standings,
  others: { strays: readonly string[]; gone: readonly string[]; unknown: readonly string[] },
): string[] {
  const present = rows.filter(({ isAbsent }) => !isAbsent);
  const fresh = present.filter(({ source }) => source !== 'saved').length;
  const notesOf = (note: (row: Row) => string | null | false): string[] =>
    rows.flatMap((row) => (note(row) ? `${row.student}: ${note(row)}` : []));
  const concern = (wanted: Kind, heading = CONCERN_KINDS[wanted]): string[] =>
    list(
      heading,
      notesOf(({ concerns }) =>
        concerns
          .filter(({ kind }) => kind === wanted)
          .map(({ detail }) => detail)
          .join(' '),
      ),
    );

  return [
    `${plural(present.length, 'submission')}: ` +
      `${fresh} marked, ${present.length - fresh} unchanged.`,
    ...list('Files that belong to no student', others.strays),
    ...list('No longer in the download', others.gone),
    ...list('Rows that name nobody in the download', others.unknown),
    ...list(
      'Saved results that were damaged',
      notesOf(({ source }) => source === 'damaged' && 'marked again'),
    ),
    ...list(
      'Scores that moved',
      notesOf((row) => movement(row, before)),
    ),
    ...list('Overrides', notesOf(describeAdjustments)),
    ...(
      ['conflict', 'override', 'changed', 'comments', 'layout', 'elsewhere', 'late'] as const
    ).flatMap((kind) => concern(kind)),
    ...concern('fault', 'No mark, because the grader failed. Run the command again'),
  ];
}

export function describeGradebook(filled: Filled, file: string): string[] {
  const scaled = filled.scaledTo === null ? '' : `, scaled to its maximum of ${filled.scaledTo}`;
  return [
    `Filled ${plural(filled.count, 'cell')} of "${excerpt(filled.column)}"${scaled}: ${file}`,
    ...list('Cells that held another score', filled.replaced),
    ...list("Left as they were, because they hold the staff's own words", filled.kept),
    ...list('Not filled until you settle it, at the desk or in overrides.csv', filled.withheld),
    ...list('Not filled until groups.csv says whose the work is', filled.unclear),
    ...list('Submissions with no row in the gradebook', filled.withoutRow),
    ...list('In the gradebook, with no submission (left as they were)', filled.withoutSubmission),
  ];
}

export function describeZip({ file, count, unreached }: FeedbackZip): string[] {
  return [
    ...(count === 0 ? [] : [`Feedback for ${count}, to upload as it is: ${file}`]),
    ...list('Not in it. Settle their mark, or send their feedback yourself', unreached),
  ];
}

export function list(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`${heading}:`, ...lines.map((line) => `  ${excerpt(line)}`)];
}

function movement({ student, result }: Row, before: Standings): string | null {
  const old = before.get(student)?.score;
  const hasMoved = old !== undefined && old !== result.score;
  return hasMoved ? `${old ?? 'no mark'} -> ${result.score ?? 'no mark'}` : null;
}

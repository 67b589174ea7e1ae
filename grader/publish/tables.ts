import Papa from 'papaparse';
import type { Pair } from '../copies/pair';
import { passedCount } from '../mark/result';
import { CONCERN_KINDS } from '../marks/concerns';
import { Store } from '../marks/Store';
import { describeAdjustments, Row } from '../review/rows';
import { BYTE_ORDER_MARK } from '../table/table';

const COLUMNS: Readonly<Record<string, (row: Row) => unknown>> = {
  student: ({ student }) => student,
  status: ({ result }) => result.status,
  score: ({ result }) => result.score,
  max_score: ({ result }) => result.maxScore,
  cases_passed: ({ result }) => passedCount(result.cases),
  style_points: ({ result }) => result.points.style.earned,
  design_level: ({ result }) => result.design?.level,
  grader_score: ({ graderScore }) => graderScore,
  override: describeAdjustments,
  needs_a_look: ({ concerns }) =>
    [...new Set(concerns.map(({ kind }) => CONCERN_KINDS[kind]))].join(' / '),
  late: ({ isLate }) => (isLate ? 'late' : ''),
  feedback: ({ student }) => Store.feedbackFile(student),
  late_penalty_percent: ({ penalty }) => penalty?.percent,
};

export function gradesCsv(rows: readonly Row[]): string {
  const data = rows.map((row) => Object.values(COLUMNS).map((cellOf) => cellOf(row)));
  return toCsv(Object.keys(COLUMNS), data);
}

export function similarCsv(pairs: readonly Pair[]): string {
  const data = pairs.map(({ a, b, similarity }) => [a, b, similarity]);
  return toCsv(['student_a', 'student_b', 'similarity'], data);
}

function toCsv(fields: string[], data: unknown[][]): string {
  const text = Papa.unparse([fields, ...data], {
    escapeFormulae: /^\s*[=+\-@\t\r]/,
    newline: '\n',
  });
  // Excel reads names in other scripts rightly only after the mark.
  return `${/[^\0-\x7f]/.test(text) ? BYTE_ORDER_MARK : ''}${text}\n`;
}

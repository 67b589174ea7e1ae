import { brokenRuleCount, Part, passedCount, Result } from '../mark/result';
import { plural } from './layout';

export interface SummaryRow extends Part {
  readonly name: string;
  readonly detail: string;
}

export const CONTACT_STAFF =
  'The grader itself failed, so there is no mark. This is not your ' +
  'fault: try again, and contact the course staff if it happens again.';

/** One row for each part that the lab gives points for. Every format shows these. */
export function summaryRows({ status, points, cases, style, design }: Result): SummaryRow[] {
  const broken = brokenRuleCount(style);
  const detail = (text: string): string => (status === 'graded' ? text : 'not checked');
  return [
    {
      name: 'Cases',
      ...points.cases,
      detail: detail(`${passedCount(cases)} of ${cases.length} pass`),
    },
    {
      name: 'Style',
      ...points.style,
      detail: detail(broken === 0 ? 'clean' : `${plural(broken, 'rule')} broken`),
    },
    { name: 'Design', ...points.design, detail: detail(`level ${design?.level}`) },
  ].filter(({ max }) => max > 0);
}

import { brokenRuleCount, Part, passedCount, Result } from '../mark/result';
import { plural } from './layout';

export interface SummaryRow extends Part {
  readonly name: string;
  readonly detail: string;
}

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
    { name: 'Design', ...points.design, detail: detail(describeLevel(design)) },
  ].filter(({ max }) => max > 0);
}

/** Why a result has no score. */
export function whyNoMark({ status }: Result): string {
  return status === 'graded'
    ? 'The design could not be judged, so staff will give it its level. ' +
        'Until then there is no mark.'
    : 'The grader itself failed, so there is no mark. This is not your fault: try again, and ' +
        'contact the course staff if it happens again.';
}

function describeLevel(design: Result['design']): string {
  if (design?.level === null) {
    return 'not judged';
  }
  return `level ${design?.level}${design?.unsure.length ? ', which staff will check' : ''}`;
}

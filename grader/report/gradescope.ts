import { Result } from '../mark/result';
import { summaryRows } from './summary';

/** Gradescope's results.json. Without a score it records none, and shows the run as failed. */
export function gradescopeResults(result: Result, report: string): object {
  const shown = { output: report, output_format: 'text' };
  if (result.score === null) {
    return shown;
  }
  const statusOf = (passed: boolean): string => (passed ? 'passed' : 'failed');
  return {
    score: result.score,
    ...shown,
    tests: [
      ...summaryRows(result).map(({ name, earned, max, detail }) => ({
        name,
        score: earned,
        max_score: max,
        status: statusOf(earned === max),
        output: detail,
        visibility: 'visible',
      })),
      ...result.cases.map((each) => ({
        name: `Case ${each.name}`,
        status: statusOf(each.status === 'pass'),
        output: each.failure?.message ?? '',
        visibility: each.private ? 'hidden' : 'visible',
      })),
    ],
  };
}

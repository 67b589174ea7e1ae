import { Case } from '../lab/cases';
import { Lab } from '../lab/lab';
import { Submission } from '../submission/submission';
import { Grader } from './Grader';
import { Result } from './result';

export async function gradeOnce(
  submission: Submission,
  lab: Lab,
  cases: readonly Case[],
): Promise<Result> {
  const grader = new Grader(lab, cases);
  return grader.grade(submission).finally(() => grader.close());
}

/** The lab without its style and design, and with one point for each case. */
export function answersOnly(lab: Lab, cases: readonly Case[]): Lab {
  return {
    ...lab,
    points: { cases: cases.length, style: 0, design: [] },
    caseWeights: {},
    design: { ...lab.design, levels: [] },
    gates: { designLevel: 0, shareOfCases: 0 },
    style: { ...lab.style, rules: {}, overrides: [] },
  };
}

import { Case } from '../lab/cases';
import { Lab } from '../lab/lab';
import { Grader } from './Grader';
import { Result } from './result';
import { Submission } from '../submission/submission';

export async function gradeOnce(
  submission: Submission,
  lab: Lab,
  cases: readonly Case[],
): Promise<Result> {
  const grader = new Grader(lab, cases);
  return grader.grade(submission).finally(() => grader.close());
}

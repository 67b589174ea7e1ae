import { Case } from '../lab/cases';
import { Lab } from '../lab/lab';
import { LabProgram } from './LabProgram';

type Draft = Pick<Case, 'input' | 'output'>;

/** Gives, for each case, why it is not fair; or undefined if it is. */
export type Referee = (drafts: readonly Draft[]) => Promise<(string | undefined)[]>;

export async function refereeOf(lab: Lab): Promise<Referee> {
  if (lab.fairness === undefined) {
    return async (drafts) => drafts.map(() => undefined);
  }
  const fairness = await LabProgram.at(lab.fairness, lab);
  const objectionIn = (printed: string | undefined): string | undefined => {
    if (printed === undefined) {
      return `${fairness.file} fails on it`;
    }
    const said = printed.trim() || `${fairness.file} gives no verdict on it`;
    return said === 'fair' ? undefined : said;
  };
  return async (drafts) => {
    const questions = drafts.map(({ input, output }) => JSON.stringify({ input, output }));
    return (await fairness.outputsFor(questions)).map(objectionIn);
  };
}

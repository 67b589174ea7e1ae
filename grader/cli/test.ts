import { loadCases } from '../lab/cases';
import { NPM } from '../lab/kit';
import { loadLab } from '../lab/lab';
import { answersOnly, gradeOnce } from '../mark/gradeOnce';
import { renderText } from '../report/text';
import { openSubmission } from '../submission/submission';
import { exitCodeForCases } from './exitCode';
import { wantsColour } from './terminal';

/** A refactoring's safety net: it passes for the starter, and must keep passing. */
export async function run(target: string, options: { lab: string }): Promise<number> {
  const whole = loadLab(options.lab);
  const cases = loadCases(whole);
  const lab = answersOnly(whole, cases);
  const result = await gradeOnce(await openSubmission(target, lab), lab, cases);
  const title = `${lab.title}, answers only (not a mark)`;
  process.stdout.write(
    renderText(result, { title, command: `${NPM} run grade --`, colour: wantsColour() }),
  );
  return exitCodeForCases(result);
}

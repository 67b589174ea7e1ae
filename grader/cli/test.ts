import { loadCases } from '../lab/cases';
import { loadLab } from '../lab/lab';
import { gradeOnce } from '../mark/gradeOnce';
import { passedCount } from '../mark/result';
import { renderText } from '../report/text';
import { openSubmission } from '../submission/submission';
import { exitCodeFor } from './exitCode';
import { wantsColour } from './terminal';

/** A refactoring's safety net: it passes for the starter, and must keep passing. */
export async function run(target: string, options: { lab: string }): Promise<number> {
  const whole = loadLab(options.lab);
  const cases = loadCases(whole);
  const lab = {
    ...whole,
    points: { cases: cases.length, style: 0, design: [] },
    caseWeights: {},
    design: { ...whole.design, levels: [] },
    gates: { designLevel: 0, shareOfCases: 0 },
    style: { ...whole.style, rules: {}, overrides: [] },
  };
  const result = await gradeOnce(await openSubmission(target, lab), lab, cases);
  const title = `${lab.title}, answers only (not a mark)`;
  process.stdout.write(renderText(result, { title, colour: wantsColour() }));
  return exitCodeFor(result, passedCount(result.cases) === cases.length);
}

import { loadCases } from '../lab/cases';
import { loadLab } from '../lab/lab';
import { writeZip } from '../lab/output';
import { UsageError } from '../lab/UsageError';
import { gradeOnce } from '../mark/gradeOnce';
import { plural } from '../report/layout';
import { renderText } from '../report/text';
import { isZip } from '../submission/listing';
import { textOf } from '../submission/sources';
import { openSubmission } from '../submission/submission';
import { exitCodeFor } from './exitCode';
import { wantsColour } from './terminal';

/** Marks the work, and packs it unless it cannot be run. Unfinished work may still be handed in. */
export async function run(target: string, options: { lab: string; out: string }): Promise<number> {
  if (!isZip(options.out)) {
    throw new UsageError('--out must name a .zip file.');
  }
  const lab = loadLab(options.lab);
  const submission = await openSubmission(target, lab);
  const result = await gradeOnce(submission, lab, loadCases(lab));
  console.log(renderText(result, { title: lab.title, colour: wantsColour() }));
  if (result.status !== 'graded' || 'problem' in submission) {
    console.log(`Nothing was packed. Mend this first; an older ${options.out} is left as it was.`);
    return exitCodeFor(result, false);
  }

  const files = [...submission.sources].flatMap(([file, source]) => {
    const text = textOf(source);
    return text === undefined ? [] : [[file, text] as const];
  });
  writeZip(options.out, new Map(files));
  console.log(`Packed ${plural(files.length, 'file')} into ${options.out}. Hand that in.`);
  return 0;
}

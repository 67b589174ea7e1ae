import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Case } from '../lab/cases';
import { GRADER_ROOT, KIT_ROOT } from '../lab/kit';
import { Lab } from '../lab/lab';
import { Submission } from '../submission/submission';

/** Returns a function whose value changes whenever anything changes that a mark depends on. */
export function fingerprinter(lab: Lab, cases: readonly Case[]): (work: Submission) => string {
  const graderFiles = readdirSync(GRADER_ROOT, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js'))
    .sort()
    .map((file) => path.join(GRADER_ROOT, file));
  // package.json pins the exact versions of the compiler and the linter.
  const settings = ['package.json', 'tsconfig.json'].map((file) => path.join(KIT_ROOT, file));

  const common = createHash('sha256').update(JSON.stringify([{ ...lab, folder: '' }, cases]));
  [...graderFiles, ...settings].forEach((file) => common.update(readFileSync(file)));
  return (work) =>
    common
      .copy()
      .update(JSON.stringify('sources' in work ? [[...work.sources], work.notes] : work))
      .digest('hex');
}

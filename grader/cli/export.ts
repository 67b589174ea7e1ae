import { existsSync } from 'node:fs';
import path from 'node:path';
import { buildBundle, Target } from '../export/bundles';
import { findLeaks } from '../export/leaks';
import { Case, loadCases } from '../lab/cases';
import { KIT_ROOT, REFERENCE_FOLDER, STARTER_FOLDER } from '../lab/kit';
import { Lab, loadLab } from '../lab/lab';
import { requireEmptyFolder, writeTree, writeZip } from '../lab/output';
import { UsageError } from '../lab/UsageError';
import { Grader } from '../mark/Grader';
import { renderText } from '../report/text';
import { isZip } from '../submission/listing';
import { Sources } from '../submission/sources';
import { openSubmission, Work } from '../submission/submission';

interface Options {
  readonly lab: string;
  readonly out: string;
  readonly privateCases?: string;
}

export async function run(target: Target, options: Options): Promise<number> {
  const { out } = options;
  if (target !== 'gradescope' && options.privateCases !== undefined) {
    throw new UsageError(`Students can read the ${target} export, so it takes no --private-cases.`);
  }
  if (!existsSync(path.join(KIT_ROOT, 'grader', 'tsconfig.json'))) {
    throw new UsageError(
      'Export from a clone of the kit. This copy holds no solution to prove the lab with.',
    );
  }
  if (target !== 'gradescope') {
    requireEmptyFolder(out);
  } else if (!isZip(out)) {
    throw new UsageError('Gradescope takes a zip, so --out must end in .zip.');
  }

  const lab = loadLab(options.lab);
  const cases = loadCases(lab, options);
  const [reference, starter] = await proveLab(lab, cases);
  const bundle = buildBundle(target, lab, cases, [...starter.keys()]);
  const leaks = findLeaks(bundle, { reference, starter, cases });
  if (leaks.length > 0) {
    throw new UsageError(['Nothing was exported, because:', ...leaks].join('\n  '));
  }

  (target === 'gradescope' ? writeZip : writeTree)(out, bundle);
  console.log(`Wrote ${bundle.size} files to ${out}, and found no leak in them.`);
  return 0;
}

/** Returns the sources of the reference and the starter, once only the first has got full marks. */
async function proveLab(lab: Lab, cases: readonly Case[]): Promise<Sources[]> {
  const grader = new Grader(lab, cases);
  const prove = async (folder: string): Promise<Sources> => {
    const submission = await openSubmission(path.join(lab.folder, folder), lab);
    const result = await grader.grade(submission);
    // A starter that is past the design gate has been worked on, whatever its score.
    const mostForStarter = lab.gates.designLevel > 0 ? 0 : result.maxScore - 1;
    const isAsItShouldBe =
      folder === REFERENCE_FOLDER
        ? result.score === result.maxScore
        : result.score! <= mostForStarter;
    if (result.status !== 'graded' || !isAsItShouldBe) {
      throw new UsageError(
        'Nothing was exported. The reference must get full marks, and the starter must run and ' +
          `get at most ${mostForStarter}.\n${renderText(result, { title: folder })}`,
      );
    }
    // Only what the program uses: a stray copy of a solution beside the starter stays behind.
    const { sources } = submission as Work;
    return new Map(result.files.map((file) => [file, sources.get(file)!]));
  };
  const sources = await Promise.all([REFERENCE_FOLDER, STARTER_FOLDER].map(prove)).finally(() =>
    grader.close(),
  );
  console.log('The reference gets full marks, and the starter does not.');
  return sources;
}

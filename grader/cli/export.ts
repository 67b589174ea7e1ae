import { readHandout } from '../author/handout';
import { earlierReference, proveMarks } from '../author/proof';
import { buildBundle, Target } from '../export/bundles';
import { findLeaks } from '../export/leaks';
import { loadCases } from '../lab/cases';
import { loadLab } from '../lab/lab';
import { requireEmptyFolder, writeTree, writeZip } from '../lab/output';
import { UsageError } from '../lab/UsageError';
import { isZip } from '../submission/listing';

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
  if (target !== 'gradescope') {
    requireEmptyFolder(out);
  } else if (!isZip(out)) {
    throw new UsageError('Gradescope takes a zip, so --out must end in .zip.');
  }

  const lab = loadLab(options.lab);
  const cases = loadCases(lab, options);
  const [reference, starter] = await proveMarks(lab, cases);
  console.log('The reference gets full marks, and the starter does not.');
  const handout = target === 'student' ? readHandout(lab).current : '';
  const bundle = buildBundle(target, lab, { cases, handout, starterFiles: [...starter.keys()] });
  const earlier = await earlierReference(lab);
  const leaks = findLeaks(bundle, { reference, earlier, starter, provided: lab.provided, cases });
  if (leaks.length > 0) {
    throw new UsageError(['Nothing was exported, because:', ...leaks].join('\n  '));
  }

  (target === 'gradescope' ? writeZip : writeTree)(out, bundle);
  console.log(`Wrote ${bundle.size} files to ${out}, and found no leak in them.`);
  return 0;
}

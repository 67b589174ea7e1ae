import { drawCases } from '../generate/draw';
import { ModelSolution } from '../generate/ModelSolution';
import { caseFiles } from '../lab/cases';
import { LAB_FILE } from '../lab/kit';
import { loadLab } from '../lab/lab';
import { requireEmptyFolder, writeTree } from '../lab/output';
import { UsageError } from '../lab/UsageError';
import { plural } from '../report/layout';

/** Each case costs every submission a process, so more than this is surely a slip. */
const MOST_CASES = 1000;

interface Options {
  readonly lab: string;
  readonly seed: number;
  readonly count: number;
  readonly out: string;
}

export async function run({ seed, count, out, ...options }: Options): Promise<number> {
  const lab = loadLab(options.lab);
  if (lab.caseGenerator === undefined) {
    throw new UsageError(`${LAB_FILE} names no caseGenerator, so write this lab's cases yourself.`);
  }
  if (count < 1 || count > MOST_CASES) {
    throw new UsageError(`--count must be from 1 to ${MOST_CASES}.`);
  }
  requireEmptyFolder(out);
  const model = await ModelSolution.of(lab);
  if (model === undefined) {
    throw new UsageError(`Answers come from the reference, and ${lab.folder} has none.`);
  }
  const cases = await drawCases(model, seed, count);
  writeTree(out, new Map(cases.flatMap((each) => caseFiles(each))));
  console.log(`Wrote ${plural(count, 'case')} to ${out}. Use them with --private-cases.`);
  return 0;
}

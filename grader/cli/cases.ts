import { drawCases } from '../generate/draw';
import { LabProgram } from '../generate/LabProgram';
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
  if (lab.generator === undefined) {
    throw new UsageError(`${LAB_FILE} names no generator, so write this lab's cases yourself.`);
  }
  if (count < 1 || count > MOST_CASES) {
    throw new UsageError(`--count must be from 1 to ${MOST_CASES}.`);
  }
  requireEmptyFolder(out);
  const model = await LabProgram.model(lab);
  if (model === undefined) {
    throw new UsageError(`Answers come from the reference, and ${lab.folder} has none.`);
  }
  const cases = await drawCases(lab, model, seed, count);
  writeTree(out, new Map(cases.flatMap((each) => caseFiles(each))));
  console.log(`Wrote ${plural(count, 'case')} to ${out}. Use them with --private-cases.`);
  return 0;
}

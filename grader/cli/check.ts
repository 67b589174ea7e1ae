import path from 'node:path';
import { disagreements, readHandout } from '../author/handout';
import { checkCases, checkCount, checkWrongSolutions, proveMarks } from '../author/proof';
import { LabProgram } from '../generate/LabProgram';
import { loadCases } from '../lab/cases';
import { REFERENCE_FOLDER } from '../lab/kit';
import { loadLab } from '../lab/lab';
import { writeAtomically } from '../lab/output';
import { UsageError } from '../lab/UsageError';

export async function run(options: { lab: string; write?: boolean }): Promise<number> {
  const lab = loadLab(options.lab);
  const cases = loadCases(lab);
  const { file, saved, current } = readHandout(lab);
  if (options.write && saved !== current) {
    writeAtomically(file, current);
  }
  const isStale = !options.write && saved !== current;
  const faults = [
    ...(isStale ? ['has marks, limits or rules that are out of date. --write mends them'] : []),
    ...disagreements(current, lab, cases),
  ].map((fault) => `${lab.handout} ${fault}.`);

  try {
    const [sources] = await proveMarks(lab, cases);
    const reference = await LabProgram.at(path.join(REFERENCE_FOLDER, lab.entry), lab);
    faults.push(...(await checkCount(lab, sources)));
    faults.push(...(await checkCases(lab, cases, reference)));
    faults.push(...(await checkWrongSolutions(lab, cases, reference)));
  } catch (error) {
    if (!(error instanceof UsageError)) {
      throw error;
    }
    faults.push(error.message);
  }
  const sound =
    'the reference gets full marks, the starter does not, ' +
    'the cases are fair, and the handout agrees';
  console.log(faults.length === 0 ? `${lab.title}: ${sound}.` : faults.join('\n'));
  return faults.length === 0 ? 0 : 1;
}

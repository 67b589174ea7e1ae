import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { LabProgram } from '../generate/LabProgram';
import { readInput } from '../lab/cases';
import { CASES_FOLDER, REFERENCE_FOLDER } from '../lab/kit';
import { loadLab } from '../lab/lab';
import { writeAtomically } from '../lab/output';
import { UsageError } from '../lab/UsageError';
import { plural } from '../report/layout';

/** Writes the reference's output beside each input that has none. */
export async function run(given: string | undefined, options: { lab: string }): Promise<number> {
  const lab = loadLab(options.lab);
  const folder = given ?? path.join(lab.folder, CASES_FOLDER);
  if (!existsSync(folder)) {
    throw new UsageError(`There is no folder of cases at ${folder}.`);
  }
  const outputFile = (file: string): string => file.replace(/\.txt$/i, '.out');
  const files = readdirSync(folder)
    .filter((name) => /^[^.].*\.txt$/i.test(name))
    .map((name) => path.join(folder, name))
    .filter((file) => !existsSync(outputFile(file)));

  const reference = await LabProgram.at(path.join(REFERENCE_FOLDER, lab.entry), lab);
  const outputs = await reference.outputsFor(
    files.map((file) => ({
      input: readInput(file),
      asFile: lab.fileArgumentCases.includes(path.parse(file).name),
    })),
  );
  const failed = files.filter((_, i) => !outputs[i]?.trim());
  if (failed.length > 0) {
    throw new UsageError(
      `The reference gives no answer for ${failed.join(', ')}. Nothing was written.`,
    );
  }
  files.forEach((file, i) => writeAtomically(outputFile(file), outputs[i]!));
  console.log(
    `Wrote ${plural(files.length, 'answer')}. To have one written anew, delete its .out file.`,
  );
  return 0;
}

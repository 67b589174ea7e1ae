import path from 'node:path';
import { CARRIED_FILE, classesIn, renamed } from '../author/carried';
import { NPM, STARTER_FOLDER } from '../lab/kit';
import { loadLab } from '../lab/lab';
import { writeAtomically, writeTree } from '../lab/output';
import { UsageError } from '../lab/UsageError';
import { plural } from '../report/layout';
import { textOf } from '../submission/sources';
import { isUntouchedStarter, openSubmission } from '../submission/submission';
import { asJson } from '../text/asJson';

/** Copies a student's work from the lab before into this one's starter folder. */
export async function run(from: string, options: { lab: string }): Promise<number> {
  const lab = loadLab(options.lab);
  if (lab.follows === undefined) {
    throw new UsageError(`${lab.title} follows no other lab, so there is nothing to carry.`);
  }
  const [earlier, present] = [
    await openSubmission(from, { ...lab, entry: lab.follows.entry }),
    await openSubmission(STARTER_FOLDER, lab),
  ];
  if ('problem' in earlier) {
    throw new UsageError(`${from}: ${earlier.problem.message}`);
  }
  const work = renamed(earlier.sources, lab.follows.entry, lab.entry);
  const inTheWay = [...('sources' in present ? present.sources : [])].find(
    ([file, source]) =>
      work.has(file) && !(file === lab.entry && isUntouchedStarter(textOf(source), lab)),
  );
  if (inTheWay !== undefined) {
    throw new UsageError(
      `${path.join(STARTER_FOLDER, inTheWay[0])} holds work of yours. Move it away first.`,
    );
  }

  writeTree(STARTER_FOLDER, new Map([...work].map(([file, { text }]) => [file, text])));
  writeAtomically(CARRIED_FILE, asJson(classesIn(work)));
  earlier.notes.forEach((note) => console.log(note));
  console.log(
    `Copied ${plural(work.size, 'file')} into ${STARTER_FOLDER}, with ${lab.follows.entry} as ` +
      `${lab.entry}. ${NPM} run grade shows what this lab still needs.`,
  );
  return 0;
}

/** What has to hold of a lab before students get it. Each check returns what is wrong. */
import { existsSync } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { drawCases } from '../generate/draw';
import { refereeOf } from '../generate/referee';
import { LabProgram } from '../generate/LabProgram';
import { Case } from '../lab/cases';
import { readJson } from '../lab/files';
import { REFERENCE_FOLDER, STARTER_FOLDER } from '../lab/kit';
import { Lab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { Grader } from '../mark/Grader';
import { renderText } from '../report/text';
import { Sources, textOf } from '../submission/sources';
import { openSubmission, Work } from '../submission/submission';
import { changedClasses, classesIn, renamed } from './carried';

const WRONG_SOLUTIONS = 'wrong-solutions.json';
const TRIAL_DRAWS = 3;

/**
 * Returns the files that the reference and the starter use, once only the first has got full marks.
 */
export async function proveMarks(lab: Lab, cases: readonly Case[]): Promise<Sources[]> {
  if (!existsSync(path.join(lab.folder, REFERENCE_FOLDER, lab.entry))) {
    throw new UsageError(
      `${lab.folder} has no ${REFERENCE_FOLDER}/${lab.entry} to prove the lab with. Run this in ` +
        "your own lab's folder, or give --lab. labkit init makes one.",
    );
  }
  const grader = new Grader(lab, cases);
  const prove = async (folder: string): Promise<Sources> => {
    const submission = await openSubmission(path.join(lab.folder, folder), lab);
    const result = await grader.grade(submission);
    // A starter that is past the design gate has been worked on, whatever its score.
    const mostForStarter = lab.gates.designLevel > 0 ? 0 : result.maxScore - 1;
    const isAsItShouldBe =
      folder === REFERENCE_FOLDER
        ? result.score === result.maxScore && !result.design?.unsure.length
        : result.score !== null && result.score <= mostForStarter;
    if (result.status !== 'graded' || !isAsItShouldBe) {
      throw new UsageError(
        'The reference must get full marks with no open question, and the starter must compile ' +
          `and get at most ${mostForStarter}.\n${renderText(result, { title: folder })}`,
      );
    }
    // Only what the program uses: a stray copy of a solution beside the starter stays behind.
    const { sources } = submission as Work;
    return new Map(result.files.map((file) => [file, sources.get(file)!]));
  };
  return Promise.all([REFERENCE_FOLDER, STARTER_FOLDER].map(prove)).finally(() => grader.close());
}

export async function checkCases(
  lab: Lab,
  cases: readonly Case[],
  reference: LabProgram,
): Promise<string[]> {
  const objections = await (await refereeOf(lab))(cases);
  const [first, second] = [await reference.outputsFor(cases), await reference.outputsFor(cases)];
  if (lab.generator !== undefined) {
    await drawCases(lab, reference, 0, TRIAL_DRAWS);
  }
  return cases.flatMap(({ name }, i) => {
    const objection =
      objections[i] ?? (first[i] === second[i] ? undefined : 'its output differs from run to run');
    return objection === undefined ? [] : `The case ${name} is not fair: ${objection}.`;
  });
}

/** Each wrong solution is the reference with some texts replaced, and has to fail a case. */
export async function checkWrongSolutions(
  lab: Lab,
  cases: readonly Case[],
  reference: LabProgram,
): Promise<string[]> {
  const file = path.join(lab.folder, WRONG_SOLUTIONS);
  const all = existsSync(file) ? readJson(file, v.record(v.string(), v.array(v.string()))) : {};
  const faults: string[] = [];
  for (const [name, edits] of Object.entries(all)) {
    const sources = new Map(reference.sources);
    for (let i = 0; i < edits.length; i += 2) {
      const [target, source] =
        [...sources].find(([, each]) => textOf(each)?.includes(edits[i])) ?? [];
      if (target === undefined) {
        throw new UsageError(`${WRONG_SOLUTIONS}, ${name}: the reference has no ${edits[i]}`);
      }
      sources.set(target, { text: textOf(source)!.replace(edits[i], () => edits[i + 1] ?? '') });
    }
    const wrong = await LabProgram.of(path.join(name, lab.entry), sources, lab);
    if (await wrong.passesAll(cases)) {
      faults.push(`No case catches the wrong solution ${name}.`);
    }
  }
  return faults;
}

/** The reference of the lab before, where it is at hand, with this lab's names. */
export async function earlierReference({
  folder,
  follows,
  entry,
  ...lab
}: Lab): Promise<Sources | undefined> {
  const earlier =
    follows?.lab === undefined ? undefined : path.resolve(folder, follows.lab, REFERENCE_FOLDER);
  const work =
    earlier && (await openSubmission(earlier, { ...lab, folder, entry: follows!.entry }));
  return work && 'sources' in work ? renamed(work.sources, follows!.entry, entry) : undefined;
}

export async function checkCount(lab: Lab, reference: Sources): Promise<string[]> {
  const earlier = await earlierReference(lab);
  const changed = earlier && changedClasses(classesIn(earlier), classesIn(reference));
  return changed === undefined || changed.length === lab.follows!.classesChanged
    ? []
    : [`follows.classesChanged should be ${changed.length}: ${changed.join(', ')}.`];
}

/** The copies of its cases that a marks folder keeps, so that every rerun uses the same ones. */
import { randomInt } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { drawCases } from '../generate/draw';
import { LabProgram } from '../generate/LabProgram';
import { Case, caseFiles } from '../lab/cases';
import { readJson } from '../lab/files';
import { Lab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import type { Result } from '../mark/result';
import { RESULTS, Store } from './Store';

/** As given on the command line. False takes back what an earlier run was told. */
export interface GivenCases {
  readonly cases?: string | false;
  readonly privateCases?: string | false;
}

export const OWN_CASES = 'cases';
export const PRIVATE_CASES = 'private-cases';

/** Enough that printing the public answers fails, and few enough to cost little time. */
export const DRAWN_CASES = 8;

const SEED_LIMIT = 2 ** 31;

/** Where to read cases from: a folder that is given, or else the marks folder's copy, if any. */
export function caseFoldersFor(
  marksFolder: string,
  given: GivenCases = {},
): { cases?: string; privateCases?: string } {
  const folderFor = (option: string | false | undefined, copyName: string): string | undefined => {
    if (option !== undefined) {
      return option || undefined;
    }
    const copy = path.join(marksFolder, copyName);
    return existsSync(copy) ? copy : undefined;
  };
  return {
    cases: folderFor(given.cases, OWN_CASES),
    privateCases: folderFor(given.privateCases, PRIVATE_CASES),
  };
}

/** Undefined if the lab has no generator, or no model solution to give the answers. */
export async function drawPrivateCases(lab: Lab): Promise<Case[] | undefined> {
  const model = lab.generator ? await LabProgram.model(lab) : undefined;
  return model && drawCases(lab, model, randomInt(SEED_LIMIT), DRAWN_CASES);
}

export async function requireModelPasses(cases: readonly Case[], lab: Lab): Promise<void> {
  const model = await LabProgram.model(lab);
  const failed = (await model?.failures(cases)) ?? [];
  if (failed.length > 0) {
    const names = failed.map(({ name }) => name).join(', ');
    throw new UsageError(
      `${model!.file} itself fails the given ${names}. Nothing was marked. If the lab has ` +
        'changed, make new cases with labkit cases and give them as --private-cases.',
    );
  }
}

/** Leaves just these cases in the folder, and removes the folder if there are none. */
export function keepCopy(store: Store, folder: string, cases: readonly Case[]): void {
  const files = new Map(cases.flatMap((each) => caseFiles(each)));
  files.forEach((contents, name) => store.write(`${folder}/${name}`, contents));
  const present = existsSync(store.pathOf(folder)) ? readdirSync(store.pathOf(folder)) : [];
  present.filter((name) => !files.has(name)).forEach((name) => store.publish(`${folder}/${name}`));
  if (files.size === 0) {
    rmSync(store.pathOf(folder), { recursive: true, force: true });
  }
}

/** A folder of format version 1 has no settings, but its results name the cases that were used. */
export function firstResultIn(store: Store): Result | undefined {
  const files = existsSync(store.pathOf(RESULTS)) ? readdirSync(store.pathOf(RESULTS)) : [];
  const schema = v.object({ result: v.looseObject({ cases: v.array(v.any()) }) });
  return files.length === 0
    ? undefined
    : (readJson(store.pathOf(`${RESULTS}/${files[0]}`), schema).result as unknown as Result);
}

export function requireEarlierCases(
  earlier: Result | undefined,
  cases: readonly Case[],
  given: GivenCases,
): void {
  const lost = earlier?.cases.find(
    (each) =>
      given[each.private ? 'privateCases' : 'cases'] === undefined &&
      !cases.some(({ name, isPrivate }) => name === each.name && isPrivate === each.private),
  );
  if (lost !== undefined) {
    const option = lost.private ? 'private-cases' : 'cases';
    throw new UsageError(
      `This folder was marked with the case ${lost.name}, which this run lacks. Give --${option} ` +
        `once more (and --lab, if you used it), or --no-${option} to do without.`,
    );
  }
}

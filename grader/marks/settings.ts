/**
 * What a marks folder remembers of how it was marked, so that a rerun needs none of it said again.
 */
import { randomInt } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { LAYOUT_NAMES, LayoutName } from '../download/upload';
import { drawCases } from '../generate/draw';
import { LabProgram } from '../generate/LabProgram';
import { Case, caseFiles, loadCases } from '../lab/cases';
import { readJson } from '../lab/files';
import { KIT_ROOT, KIT_VERSION } from '../lab/kit';
import { Lab, loadLab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { isLab, labAround } from '../lab/whichLab';
import type { Result } from '../mark/result';
import { plural } from '../report/layout';
import { digest, graderDigest } from '../lab/digest';
import { RESULTS, Store } from './Store';

/** As given on the command line. False takes back what an earlier run was told. */
export interface Given {
  readonly lab?: string;

  /** Where the students' work lies. No lab is taken from there. */
  readonly download: string;
  readonly cases?: string | false;
  readonly privateCases?: string | false;
  readonly due?: string | false;
  readonly layout?: LayoutName;
}

const SETTINGS = 'settings.json';
const OWN_CASES = 'cases';
const PRIVATE_CASES = 'private-cases';

/** Enough that printing the public answers fails, and few enough to cost little time. */
const DRAWN_CASES = 8;

const settingsSchema = v.object({
  labFolder: v.optional(v.string()),
  due: v.optional(v.string()),
  layout: v.optional(v.picklist(LAYOUT_NAMES)),
  // These two come from a gradebook, which a later run may not be given.
  timings: v.record(
    v.string(),
    v.object({ time: v.optional(v.string()), isExtended: v.boolean() }),
  ),
  aliases: v.record(v.string(), v.string()),
  digests: v.record(v.string(), v.string()),
  version: v.string(),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export function recall(
  store: Store,
  given: Given,
): { lab: Lab; settings: Settings; saved?: Settings } {
  const saved = existsSync(store.pathOf(SETTINGS))
    ? readJson(store.pathOf(SETTINGS), settingsSchema)
    : undefined;
  const labFolder = given.lab === undefined ? labMeant(given, saved) : path.resolve(given.lab);
  const settings = {
    labFolder,
    due: given.due === false ? undefined : (given.due ?? saved?.due),
    layout: given.layout ?? saved?.layout,
    timings: saved?.timings ?? {},
    aliases: saved?.aliases ?? {},
    digests: {},
    version: KIT_VERSION,
  };
  return { lab: loadLab(labFolder ?? KIT_ROOT), settings, saved };
}

/** The lab and the cases with which a folder was marked. */
export function markedWith(folder: string, labFolder?: string): { lab: Lab; cases: Case[] } {
  const saved = readJson(path.join(folder, SETTINGS), settingsSchema);
  const lab = loadLab(labFolder ?? saved.labFolder ?? KIT_ROOT);
  const [cases, privateCases] = [OWN_CASES, PRIVATE_CASES].map((name) =>
    [path.join(folder, name)].find(existsSync),
  );
  return { lab, cases: loadCases(lab, { cases, privateCases }) };
}

function labMeant({ download }: Given, saved: Settings | undefined): string | undefined {
  if (saved === undefined) {
    return labAround(download);
  }
  const [before, here] = [saved.labFolder ?? KIT_ROOT, process.cwd()];
  if (here !== before && here !== KIT_ROOT && isLab(here)) {
    throw new UsageError(
      `This folder was marked with the lab in ${before}, but you are in another. Name the one ` +
        'that you mean with --lab, or give a new --out.',
    );
  }
  return saved.labFolder;
}

/** Settles the cases, saves the settings, and returns a line for each thing that has changed. */
export async function remember(
  store: Store,
  given: Given,
  { lab, settings, saved }: ReturnType<typeof recall>,
): Promise<{ cases: Case[]; news: string[] }> {
  const folderFor = (option: string | false | undefined, copy: string): string | undefined =>
    option === undefined ? [store.pathOf(copy)].find(existsSync) : option || undefined;
  const folders = {
    cases: folderFor(given.cases, OWN_CASES),
    privateCases: folderFor(given.privateCases, PRIVATE_CASES),
  };
  const cases = loadCases(lab, folders);
  const earlier = saved === undefined ? firstResultIn(store) : undefined;
  requireEarlierCases(earlier, cases, given);

  const news: string[] = [];
  const isNew = saved === undefined && earlier === undefined;
  if (
    isNew &&
    given.privateCases === undefined &&
    folders.privateCases === undefined &&
    lab.generator
  ) {
    const model = await LabProgram.model(lab);
    cases.push(...(model ? await drawCases(lab, model, randomInt(2 ** 31), DRAWN_CASES) : []));
    news.push(
      ...(model
        ? [`Drew ${plural(DRAWN_CASES, 'private case')} into ${store.pathOf(PRIVATE_CASES)}.`]
        : []),
    );
  }

  const [open, secret] = [false, true].map((wanted) =>
    cases.filter(({ isPrivate }) => isPrivate === wanted),
  );
  const digests: Record<string, string> = {
    'The lab': digest(
      JSON.stringify({
        ...lab,
        folder: '',
        generator: '',
        fairness: '',
        design: { ...lab.design, probes: '' },
      }),
    ),
    'The public cases': digest(JSON.stringify(open)),
    'The private cases': digest(JSON.stringify(secret)),
    'The grader': graderDigest(),
  };
  const changed = Object.keys(digests).filter((what) => digests[what] !== saved?.digests[what]);
  const toCheck = [...(folders.cases ? open : []), ...(folders.privateCases ? secret : [])];
  if (toCheck.length > 0 && changed.some((what) => what !== 'The grader')) {
    await checkCases(toCheck, lab);
  }

  keepCopy(store, OWN_CASES, folders.cases ? open : []);
  keepCopy(store, PRIVATE_CASES, secret);
  store.write(SETTINGS, JSON.stringify({ ...settings, digests }, null, 2));
  if (saved !== undefined) {
    news.push(...changed.map((what) => `${what} changed since the last run.`));
    for (const [what, key] of [
      ['deadline', 'due'],
      ['layout', 'layout'],
      ["grader's version", 'version'],
    ] as const) {
      news.push(
        ...(saved[key] === settings[key]
          ? []
          : [
              `The ${what} was ${saved[key] ?? 'not set'}, and ` +
                `is now ${settings[key] ?? 'not set'}.`,
            ]),
      );
    }
  }
  return { cases, news };
}

async function checkCases(cases: readonly Case[], lab: Lab): Promise<void> {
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

function keepCopy(store: Store, folder: string, cases: readonly Case[]): void {
  const files = new Map(cases.flatMap((each) => caseFiles(each)));
  files.forEach((contents, name) => store.write(`${folder}/${name}`, contents));
  const present = existsSync(store.pathOf(folder)) ? readdirSync(store.pathOf(folder)) : [];
  present.filter((name) => !files.has(name)).forEach((name) => store.publish(`${folder}/${name}`));
  if (files.size === 0) {
    rmSync(store.pathOf(folder), { recursive: true, force: true });
  }
}

/** A folder of format version 1 has no settings, but its results name the cases that were used. */
function firstResultIn(store: Store): Result | undefined {
  const files = existsSync(store.pathOf(RESULTS)) ? readdirSync(store.pathOf(RESULTS)) : [];
  const schema = v.object({ result: v.looseObject({ cases: v.array(v.any()) }) });
  return files.length === 0
    ? undefined
    : (readJson(store.pathOf(`${RESULTS}/${files[0]}`), schema).result as unknown as Result);
}

function requireEarlierCases(
  earlier: Result | undefined,
  cases: readonly Case[],
  given: Given,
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

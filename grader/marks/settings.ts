/**
 * What a marks folder remembers of how it was marked, so that a rerun needs none of it said again.
 */
import { existsSync } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { LAYOUT_NAMES, LayoutName } from '../download/upload';
import { Case, loadCases } from '../lab/cases';
import { digest, graderDigest } from '../lab/digest';
import { readJson } from '../lab/files';
import { KIT_ROOT, KIT_VERSION } from '../lab/kit';
import { Lab, loadLab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { isLab, labAround } from '../lab/whichLab';
import { plural } from '../report/layout';
import {
  caseFoldersFor,
  DRAWN_CASES,
  drawPrivateCases,
  firstResultIn,
  GivenCases,
  keepCopy,
  OWN_CASES,
  PRIVATE_CASES,
  requireEarlierCases,
  requireModelPasses,
} from './keptCases';
import { Store } from './Store';

/** As given on the command line. False takes back what an earlier run was told. */
export interface Given extends GivenCases {
  readonly lab?: string;

  /** Where the students' work lies. No lab is taken from there. */
  readonly download: string;
  readonly due?: string | false;
  readonly layout?: LayoutName;
}

const SETTINGS = 'settings.json';
const THE_GRADER = 'The grader';

/** The settings whose change is reported, each with the words for it. */
const REPORTED_SETTINGS = [
  ['due', 'deadline'],
  ['layout', 'layout'],
  ['version', "grader's version"],
] as const;

const settingsSchema = v.object({
  labFolder: v.optional(v.string()),
  due: v.optional(v.string()),
  layout: v.optional(v.picklist(LAYOUT_NAMES)),
  // These three come from a gradebook, which a later run may not be given.
  column: v.optional(v.string()),
  timings: v.record(
    v.string(),
    v.object({ time: v.optional(v.string()), isExtended: v.boolean() }),
  ),
  aliases: v.record(v.string(), v.string()),
  digests: v.record(v.string(), v.string()),
  version: v.string(),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export interface Recalled {
  readonly lab: Lab;

  /** This run's: what it was given, and for the rest what was saved. */
  readonly settings: Settings;

  /** The last run's, if there was one. */
  readonly saved?: Settings;
}

export function recall(store: Store, given: Given): Recalled {
  const saved = existsSync(store.pathOf(SETTINGS))
    ? readJson(store.pathOf(SETTINGS), settingsSchema)
    : undefined;
  const labFolder = given.lab === undefined ? labMeant(given, saved) : path.resolve(given.lab);
  const settings = {
    labFolder,
    due: given.due === false ? undefined : (given.due ?? saved?.due),
    layout: given.layout ?? saved?.layout,
    column: saved?.column,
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
  return { lab, cases: loadCases(lab, caseFoldersFor(folder)) };
}

/** The lab's folder for a run without --lab. Undefined means the kit's own lab. */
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
  { lab, settings, saved }: Recalled,
): Promise<{ cases: Case[]; news: string[] }> {
  const folders = caseFoldersFor(store.folder, given);
  const loaded = loadCases(lab, folders);
  const earlier = saved === undefined ? firstResultIn(store) : undefined;
  requireEarlierCases(earlier, loaded, given);

  const isFirstRun = saved === undefined && earlier === undefined;
  const mayDraw =
    isFirstRun && given.privateCases === undefined && folders.privateCases === undefined;
  const drawn = mayDraw ? await drawPrivateCases(lab) : undefined;
  const cases = [...loaded, ...(drawn ?? [])];
  const publicCases = cases.filter(({ isPrivate }) => !isPrivate);
  const privateCases = cases.filter(({ isPrivate }) => isPrivate);
  const ownCases = folders.cases ? publicCases : [];

  const digests = digestsOf(lab, publicCases, privateCases);
  const changed = Object.keys(digests).filter((what) => digests[what] !== saved?.digests[what]);
  const toCheck = [...ownCases, ...(folders.privateCases ? privateCases : [])];
  if (toCheck.length > 0 && changed.some((what) => what !== THE_GRADER)) {
    await requireModelPasses(toCheck, lab);
  }

  keepCopy(store, OWN_CASES, ownCases);
  keepCopy(store, PRIVATE_CASES, privateCases);
  store.write(SETTINGS, JSON.stringify({ ...settings, digests }, null, 2));

  const news: string[] = [];
  if (drawn !== undefined) {
    news.push(`Drew ${plural(DRAWN_CASES, 'private case')} into ${store.pathOf(PRIVATE_CASES)}.`);
  }
  if (saved !== undefined) {
    news.push(...changed.map((what) => `${what} changed since the last run.`));
    news.push(...describeChanges(saved, settings));
  }
  return { cases, news };
}

/** Each key is also how the line that reports its change begins. */
function digestsOf(
  lab: Lab,
  publicCases: readonly Case[],
  privateCases: readonly Case[],
): Record<string, string> {
  // A lab that has only moved is the same lab.
  const withoutPaths = {
    ...lab,
    folder: '',
    generator: '',
    fairness: '',
    design: { ...lab.design, probes: '' },
  };
  return {
    'The lab': digest(JSON.stringify(withoutPaths)),
    'The public cases': digest(JSON.stringify(publicCases)),
    'The private cases': digest(JSON.stringify(privateCases)),
    [THE_GRADER]: graderDigest(),
  };
}

function describeChanges(before: Settings, now: Settings): string[] {
  return REPORTED_SETTINGS.filter(([key]) => before[key] !== now[key]).map(
    ([key, what]) =>
      `The ${what} was ${before[key] ?? 'not set'}, and is now ${now[key] ?? 'not set'}.`,
  );
}

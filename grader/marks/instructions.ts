/** Reads all of the staff's sheets, and ties each row to a submission in the download. */
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { DateTime } from 'luxon';
import { groupBy } from '../collections/groupBy';
import { Item } from '../download/items';
import { Upload } from '../download/upload';
import { Gradebook } from '../gradebook/Gradebook';
import { Groups } from '../gradebook/matching';
import { textDigest } from '../lab/digest';
import { UsageError } from '../lab/UsageError';
import { RowMistake } from '../table/RowMistake';
import { nameKey } from '../table/table';
import { Adjustment, loadAdjustments } from './adjustments';
import { partnersIn } from './compare';
import { FindStudent, ownerFinder, studentFinder } from './names';
import { Recalled } from './settings';
import { Choice, loadExtensions, loadGroups, loadPartners, OnUnknown } from './staffFiles';
import { Store } from './Store';
import { Terms } from './versions';

export interface GradebookOptions {
  readonly gradebook?: string;
  readonly column?: string;
}

/** What staff have said about a class. */
export interface Instructions {
  readonly gradebook: Gradebook | undefined;
  readonly groups: Groups;
  readonly partners: ReadonlyMap<string, readonly string[]>;
  readonly adjustments: ReadonlyMap<string, Adjustment[]>;

  /** Those who have a row in overrides.csv, but no work in the download. */
  readonly absent: readonly string[];

  /** Rows that fit no submission, as in `groups.csv: ann`. */
  readonly unknown: readonly string[];
  termsFor(student: string): Terms;
}

export const CHOICES_FILE = 'choices.csv';
const OVERRIDES_FILE = 'overrides.csv';
const GROUPS_FILE = 'groups.csv';
const EXTENSIONS_FILE = 'extensions.csv';
const PARTNERS_FILE = 'partners.csv';

/** By name, a hash of each sheet that can move a mark. */
export function sheetHashesIn(folder: string): Record<string, string> {
  const names = [OVERRIDES_FILE, EXTENSIONS_FILE, CHOICES_FILE, GROUPS_FILE];
  return Object.fromEntries(
    names
      .filter((name) => existsSync(path.join(folder, name)))
      .map((name) => [name, textDigest(readFileSync(path.join(folder, name)))]),
  );
}

/** The folder that choices.csv picks inside an item of the download. */
export function folderChosenFor(item: Item, choices: readonly Choice[]): string | undefined {
  const names = [item.path, item.name].map(nameKey);
  return choices.find(({ student }) => names.includes(nameKey(student)))?.folder;
}

/** It adds the gradebook's column, times and names to `settings`, for later runs. */
export function loadInstructions(
  store: Store,
  { lab, settings }: Recalled,
  options: GradebookOptions,
  {
    uploads,
    choices,
    due,
  }: { uploads: readonly Upload[]; choices: readonly Choice[]; due: DateTime | undefined },
): Instructions {
  const unknown: string[] = [];
  const unknownIn =
    (file: string): OnUnknown =>
    (name) =>
      void unknown.push(`${file}: ${name}`);

  const find = studentFinder(uploads);
  const chosen = choicesByStudent(choices, uploads, find, unknownIn(CHOICES_FILE));
  const groups = loadGroups(store.pathOf(GROUPS_FILE), find, unknownIn(GROUPS_FILE));
  const gradebook =
    options.gradebook === undefined
      ? undefined
      : new Gradebook(options.gradebook, lab.title, options.column, settings.column);
  settings.column = gradebook?.heading() ?? settings.column;
  Object.assign(settings.timings, gradebook?.timings(uploads, groups));

  const findOwner = ownerFinder(uploads, gradebook?.owners(uploads, groups), settings.aliases);
  const extensions = loadExtensions(
    store.pathOf(EXTENSIONS_FILE),
    due,
    findOwner,
    unknownIn(EXTENSIONS_FILE),
  );
  const overrides = loadAdjustments(store.pathOf(OVERRIDES_FILE), findOwner, lab);
  const adjustments = new Map(groupBy(overrides, ({ student }) => student));
  const teams = loadPartners(store.pathOf(PARTNERS_FILE), findOwner, unknownIn(PARTNERS_FILE));
  const partners = partnersIn(uploads, groups, teams);
  const absent = [...adjustments.keys()].filter((name) => find(name) === undefined);
  absent.forEach(unknownIn(OVERRIDES_FILE));

  const termsFor = (student: string): Terms => {
    const extension = extensions.get(student);
    const timing = Object.hasOwn(settings.timings, student) ? settings.timings[student] : undefined;
    const time = timing?.time ? DateTime.fromISO(timing.time, { zone: due?.zone }) : undefined;
    return {
      choice: chosen.get(student),
      due: absent.includes(student) ? undefined : (extension?.due ?? due),
      hasExtension: extension?.due !== undefined,
      isExtendedElsewhere: timing?.isExtended ?? false,
      submitted: extension?.submitted ?? time,
    };
  };
  return { gradebook, groups, partners, adjustments, absent, unknown, termsFor };
}

function choicesByStudent(
  choices: readonly Choice[],
  uploads: readonly Upload[],
  find: FindStudent,
  onUnknown: OnUnknown,
): Map<string, Choice> {
  const studentOf = (name: string): string | undefined => {
    try {
      return uploads.find(({ items }) => items[0].path === name)?.student ?? find(name);
    } catch (error) {
      throw error instanceof RowMistake ? new UsageError(`choices.csv: ${error.message}.`) : error;
    }
  };
  return new Map(
    choices
      .filter(({ folder }) => folder !== '*')
      .flatMap((choice) => {
        const student = studentOf(choice.student) ?? onUnknown(choice.student);
        return student ? [[student, choice] as const] : [];
      }),
  );
}

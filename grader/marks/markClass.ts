/** From a download to the class's record: students, then evidence, then copies. */
import { existsSync } from 'node:fs';
import path from 'node:path';
import { Presets, SingleBar } from 'cli-progress';
import { DateTime } from 'luxon';
import { groupBy } from '../collections/groupBy';
import { Item } from '../download/items';
import { findStudents } from '../download/roll';
import { Upload } from '../download/upload';
import { Gradebook } from '../gradebook/Gradebook';
import { Lab } from '../lab/lab';
import { textDigest } from '../lab/digest';
import { UsageError } from '../lab/UsageError';
import { RowMistake } from '../table/RowMistake';
import { nameKey } from '../table/table';
import { loadAdjustments, overriddenAt } from './adjustments';
import { compareClass, loadKnown, partnersIn } from './compare';
import { parseDeadline } from './deadline';
import { EvidenceCache } from './EvidenceCache';
import { markAll } from './markAll';
import { FindStudent, ownerFinder, studentFinder } from './names';
import { ClassRecord, loadRecord, OVERRIDES_FILE, RECORD_FILE } from './record';
import { Given, recall, remember } from './settings';
import { Choice, loadChoices, loadExtensions, loadGroups, loadPartners } from './staffFiles';
import { Store } from './Store';
import { Terms } from './versions';

export interface ClassOptions extends Given {
  readonly gradebook?: string;
  readonly column?: string;
}

export interface MarkedClass {
  readonly record: ClassRecord;

  /** Rows of the staff's files that fit no submission. */
  readonly unknown: readonly string[];
}

/** Everything that can stop a run comes before anything is marked, `check` included. */
export async function markClass(
  items: readonly Item[],
  store: Store,
  options: ClassOptions,
  check: (lab: Lab) => unknown,
): Promise<MarkedClass> {
  const recalled = recall(store, options);
  const { lab, settings } = recalled;
  const due = settings.due === undefined ? undefined : parseDeadline(settings.due);
  const choices = loadChoices(store.pathOf('choices.csv'));
  const choiceOn = (item: Item): Choice | undefined =>
    choices.find(({ student }) =>
      [item.path, item.name].some((name) => nameKey(name) === nameKey(student)),
    );
  const chosenFolder = (item: Item): string | undefined => choiceOn(item)?.folder;
  const roll = await findStudents(items, lab, { layout: settings.layout, chosenFolder });
  requireSameClass(roll.uploads, store);

  const unknown: string[] = [];
  const noting = (file: string) => (name: string) => void unknown.push(`${file}: ${name}`);
  const find = studentFinder(roll.uploads);
  const chosen = choicesByStudent(choices, roll.uploads, find, noting('choices.csv'));
  const groups = loadGroups(store.pathOf('groups.csv'), find, noting('groups.csv'));
  const gradebook =
    options.gradebook === undefined
      ? undefined
      : new Gradebook(options.gradebook, lab.title, options.column);
  Object.assign(settings.timings, gradebook?.timings(roll.uploads, groups));
  const findOwner = ownerFinder(
    roll.uploads,
    gradebook?.owners(roll.uploads, groups),
    settings.aliases,
  );
  const extensions = loadExtensions(
    store.pathOf('extensions.csv'),
    due,
    findOwner,
    noting('extensions.csv'),
  );
  const adjustments = new Map(
    groupBy(
      loadAdjustments(store.pathOf(OVERRIDES_FILE), findOwner, lab),
      ({ student }) => student,
    ),
  );

  const teams = loadPartners(store.pathOf('partners.csv'), findOwner, noting('partners.csv'));
  const partners = partnersIn(roll.uploads, groups, teams);
  const known = await loadKnown(store, lab, { chosenFolder });
  check(lab);

  const overridesHash = textDigest(store.read(OVERRIDES_FILE)!);
  // A fresh clone of the folder has the record, and not the last run.
  const earlier = existsSync(store.pathOf(RECORD_FILE)) ? loadRecord(store.folder).students : [];
  const before = new Map(earlier.map((each) => [each.student, each]));

  const { cases, news } = await remember(store, options, recalled);
  news.forEach((line) => console.log(line));

  const absent = [...adjustments.keys()].filter((name) => find(name) === undefined);
  absent.forEach(noting('overrides.csv'));
  const uploads = [...roll.uploads, ...absent.map(withNoWork)];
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

  const evidence = new EvidenceCache(lab, cases, store);
  const bar = new SingleBar(
    { clearOnComplete: true, linewrap: true, etaBuffer: 100 },
    Presets.legacy,
  );
  bar.start(uploads.length, 0);
  const marked = await markAll(uploads, { lab, evidence, termsFor }, () => bar.increment()).finally(
    () => {
      bar.stop();
      evidence.close();
    },
  );

  const sections = gradebook?.sections(roll.uploads, groups);
  const { title, entry, points, gates, caseWeights } = lab;
  const record: ClassRecord = {
    version: 1,
    scheme: { title, entry, points, gates, caseWeights },
    students: marked.map((each, i) => {
      const { student, result } = each;
      const overrides = adjustments.get(student) ?? [];
      const last = before.get(student);
      return {
        ...each,
        section: sections?.get(student) || last?.section || folderOf(uploads[i]),
        overrides,
        overridden: overriddenAt(
          overrides,
          result.score,
          last?.overridden ?? store.before.get(student)?.override,
        ),
      };
    }),
    overridesHash,
    strays: [...roll.strays, ...known.strays],
    copies: await compareClass(marked, { known: known.works, partners }, lab, store),
    groups: [...groups],
    gradebook: gradebook && { column: options.column },
  };
  return { record, unknown };
}

/** A download of several sections has a folder for each. */
function folderOf({ items }: Upload): string {
  return path.posix.parse(items[0]?.path ?? '').dir;
}

function requireSameClass(uploads: readonly Upload[], { before }: Store): void {
  if (uploads.length === 0) {
    throw new UsageError(
      "The download holds no folder or zip of a student's. For one, use labkit grade.",
    );
  }
  const present = new Set(uploads.map(({ student }) => student));
  const gone = [...before.keys()].filter((student) => !present.has(student));
  if (gone.length > before.size / 2) {
    throw new UsageError(
      `The marks folder has results for ${gone.length} who are not in this download. ` +
        'Add late work to the first download, or use another --out.',
    );
  }
}

function choicesByStudent(
  choices: readonly Choice[],
  uploads: readonly Upload[],
  find: FindStudent,
  onUnknown: (name: string) => void,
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

/** Someone whom staff have given a mark or a comment, and who handed nothing in. */
function withNoWork(student: string): Upload {
  return {
    student,
    layout: 'folders',
    people: [{ name: student }],
    items: [],
    attempts: [{ files: () => [] }],
  };
}

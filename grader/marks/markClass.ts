/** From a download to the class's record: students, then evidence, then copies. */
import { existsSync } from 'node:fs';
import path from 'node:path';
import { Presets, SingleBar } from 'cli-progress';
import { Item } from '../download/items';
import { findStudents } from '../download/roll';
import { Upload } from '../download/upload';
import { digest } from '../lab/digest';
import { Lab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { overriddenAt } from './adjustments';
import { compareClass, loadKnown } from './compare';
import { parseDeadline } from './deadline';
import { EvidenceCache } from './EvidenceCache';
import { historyAfter } from './history';
import {
  CHOICES_FILE,
  folderChosenFor,
  GradebookOptions,
  loadInstructions,
  sheetHashesIn,
} from './instructions';
import { markAll, Marked, Marking } from './markAll';
import { ClassRecord, loadRecord, RECORD_FILE, Student } from './record';
import { Given, recall, remember } from './settings';
import { loadChoices } from './staffFiles';
import { Store } from './Store';

export type ClassOptions = Given & GradebookOptions;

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
  const choices = loadChoices(store.pathOf(CHOICES_FILE));
  const chosenFolder = (item: Item): string | undefined => folderChosenFor(item, choices);
  const recorded = recordedStudents(store);
  const earlier = [...recorded.values()];
  const roll = await findStudents(items, lab, { layout: settings.layout, chosenFolder, earlier });
  requireSameClass(roll.uploads, recorded, store);

  const { gradebook, groups, partners, adjustments, absent, unknown, termsFor } = loadInstructions(
    store,
    recalled,
    options,
    { uploads: roll.uploads, choices, due },
  );
  const known = await loadKnown(store, lab, { chosenFolder });
  check(lab);

  const sheets = sheetHashesIn(store.folder);
  const { cases, news } = await remember(store, options, recalled);
  news.forEach((line) => console.log(line));

  const uploads = [...roll.uploads, ...absent.map(withNoWork)];
  const evidence = new EvidenceCache(lab, cases, store);
  const marked = await markWithProgressBar(uploads, { lab, evidence, termsFor }).finally(() =>
    evidence.close(),
  );

  const listings = gradebook?.listings(roll.uploads, groups);
  const students = marked.map((each, i): Student => {
    const { student, formerNames = [], result } = each;
    const lastName = recorded.has(student) ? student : (formerNames.at(-1) ?? student);
    const [last, standing] = [recorded.get(lastName), store.before.get(lastName)];
    const { section, held, doubts = [] } = listings?.get(student) ?? {};
    const overrides = adjustments.get(student) ?? [];
    const terms = digest(JSON.stringify(termsFor(student)));
    return {
      ...each,
      concerns: [...each.concerns, ...doubts.map((detail) => ({ kind: 'owner', detail }) as const)],
      section: section || last?.section || folderOf(uploads[i]),
      overrides,
      overridden: overriddenAt(overrides, result.score, last?.overridden ?? standing?.override),
      history: historyAfter(each, last, { terms, held, lastScore: standing?.score }),
    };
  });
  const { title, entry, points, gates, caseWeights } = lab;
  const record: ClassRecord = {
    version: 1,
    scheme: { title, entry, points, gates, caseWeights },
    students,
    sheets,
    strays: [...roll.strays, ...known.strays],
    copies: await compareClass(marked, { known: known.works, partners }, lab, store),
    groups: [...groups],
    gradebook: gradebook && { column: options.column },
  };
  return { record, unknown };
}

/** From class.json, which a fresh git clone of the folder has, while it lacks last-run.json. */
function recordedStudents(store: Store): Map<string, Student> {
  const students = existsSync(store.pathOf(RECORD_FILE)) ? loadRecord(store.folder).students : [];
  return new Map(students.map((each) => [each.student, each]));
}

function markWithProgressBar(uploads: readonly Upload[], marking: Marking): Promise<Marked[]> {
  const look = { clearOnComplete: true, linewrap: true, etaBuffer: 100 };
  const bar = new SingleBar(look, Presets.legacy);
  bar.start(uploads.length, 0);
  return markAll(uploads, marking, () => bar.increment()).finally(() => bar.stop());
}

/** A download of several sections has a folder for each. */
function folderOf({ items }: Upload): string {
  return path.posix.parse(items[0]?.path ?? '').dir;
}

function requireSameClass(
  uploads: readonly Upload[],
  recorded: ReadonlyMap<string, Student>,
  { before }: Store,
): void {
  if (uploads.length === 0) {
    throw new UsageError(
      "The download holds no folder or zip of a student's. For one, use labkit grade.",
    );
  }
  const present = new Set(uploads.map(({ student }) => student));
  const handedIn = [...before.keys()].filter((student) => !recorded.get(student)?.isAbsent);
  const gone = handedIn.filter((student) => !present.has(student));
  if (gone.length > handedIn.length / 2) {
    throw new UsageError(
      `The marks folder has results for ${gone.length} who are not in this download. ` +
        'Add late work to the first download, or use another --out.',
    );
  }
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

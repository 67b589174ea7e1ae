/** From a download to the class's record: students, then evidence, then copies. */
import { existsSync } from 'node:fs';
import { Presets, SingleBar } from 'cli-progress';
import { closeAnalysers } from '../analyser/pool';
import { Item } from '../download/items';
import { findStudents } from '../download/roll';
import { Upload } from '../download/upload';
import { Lab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { compareClass, loadKnown, readAhead } from './compare';
import { parseDeadline } from './deadline';
import { EvidenceCache } from './EvidenceCache';
import {
  CHOICES_FILE,
  folderChosenFor,
  GradebookOptions,
  loadInstructions,
  sheetHashesIn,
} from './instructions';
import { markAll, Marked, Marking } from './markAll';
import { PrintReader } from './PrintReader';
import { ClassRecord, loadRecord, RECORD_FILE, Student } from './record';
import { Given, recall, remember } from './settings';
import { loadChoices } from './staffFiles';
import { Store } from './Store';
import { toStudents } from './students';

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

  const instructions = loadInstructions(store, recalled, options, {
    uploads: roll.uploads,
    choices,
    due,
  });
  const { gradebook, groups, partners, absent, unknown, termsFor } = instructions;
  const known = await loadKnown(store, lab, { chosenFolder });
  check(lab);

  const sheets = sheetHashesIn(store.folder);
  const { cases, news } = await remember(store, options, recalled);
  news.forEach((line) => console.log(line));

  const uploads = [...roll.uploads, ...absent.map(withNoWork)];
  const evidence = new EvidenceCache(lab, cases, store);
  const reader = new PrintReader(lab);
  const marked = await markWithProgressBar(uploads, { lab, evidence, termsFor }, reader);
  const copies = await compareClass(marked, { known: known.works, partners, reader }, lab, store);
  closeAnalysers();

  const lastRun = { students: recorded, standings: store.before };
  const students = toStudents(marked, uploads, instructions, lastRun);
  const { title, entry, points, gates, caseWeights } = lab;
  const record: ClassRecord = {
    version: 1,
    scheme: { title, entry, points, gates, caseWeights },
    students,
    sheets,
    strays: [...roll.strays, ...known.strays],
    copies,
    groups: [...groups],
    gradebook: gradebook && { column: options.column, lastColumn: recalled.saved?.column },
  };
  return { record, unknown };
}

/** From class.json, which a fresh git clone of the folder has, while it lacks last-run.json. */
function recordedStudents(store: Store): Map<string, Student> {
  const students = existsSync(store.pathOf(RECORD_FILE)) ? loadRecord(store.folder).students : [];
  return new Map(students.map((each) => [each.student, each]));
}

function markWithProgressBar(
  uploads: readonly Upload[],
  marking: Marking,
  reader: PrintReader,
): Promise<Marked[]> {
  const look = { clearOnComplete: true, linewrap: true, etaBuffer: 100 };
  const bar = new SingleBar(look, Presets.legacy);
  bar.start(uploads.length, 0);
  return markAll(uploads, marking, (marked) => {
    bar.increment();
    readAhead(marked, reader);
  }).finally(() => bar.stop());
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

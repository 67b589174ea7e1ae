import { mkdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { digest } from '../lab/digest';
import { explainToUser } from '../lab/UsageError';
import { sheetHashesIn } from '../marks/instructions';
import { ClassRecord, loadRecord, recordFileIn } from '../marks/record';
import { Store } from '../marks/Store';
import { ClassView, DeskState } from '../page/view';
import { holdLock } from '../process/lock';
import { publish } from '../publish/outputs';
import { Entry } from '../review/entries';
import {
  addEntries,
  loadReviews,
  outOfRange,
  reviewedStrangers,
  reviewFileOf,
  reviewFilesIn,
} from '../review/reviewFiles';
import { Row, toRow } from '../review/rows';
import { excerpt } from '../text/visible';

/** One TA's hold on a marks folder. It saves their entries, and keeps the outputs up to date. */
export class Desk {
  /** Tells this TA's desk for this folder from any other. */
  public readonly id: string;

  private readonly recordFile: string;
  private record!: ClassRecord;
  private rows = new Map<string, Row>();
  private view!: ClassView;
  private notices: string[] = [];

  /** Counts the updates, so that a browser can ask for only the students that have changed. */
  private revision = 0;
  private readonly changedAt = new Map<string, number>();

  /** The stamps of the files when they were last read. */
  private loaded = { record: '', reviews: '' };

  public constructor(
    private readonly folder: string,
    public readonly by: string,
  ) {
    this.recordFile = recordFileIn(folder);
    this.id = digest(realpathSync(folder), '\0', by).slice(0, 16);
    const ownFile = reviewFileOf(folder, by);
    mkdirSync(path.dirname(ownFile), { recursive: true });
    holdLock(`${ownFile}.lock`, `A desk is open as ${by} already. Another TA needs --as NAME`);
    this.refresh();
  }

  public mistakeIn(entries: readonly Entry[]): string | undefined {
    return entries.map((entry) => outOfRange(entry, this.record.scheme)).find(Boolean);
  }

  public save(entries: readonly Entry[]): void {
    addEntries(this.folder, this.by, entries);
    this.loaded.reviews = '';
  }

  /** What this TA or any other has changed since the state that the browser has. */
  public stateSince(edition: string, revision: number): DeskState {
    let trouble: string | null = null;
    try {
      this.refresh();
    } catch (error) {
      trouble = explainToUser(error as Error) ?? String((error as Error).stack);
    }
    const current = digest(`${process.pid} ${this.loaded.record}`);
    const isWhole = edition !== current;
    const students = this.view.students.filter(
      ({ id }) => isWhole || this.changedAt.get(id)! > revision,
    );
    return {
      edition: current,
      revision: this.revision,
      trouble,
      notices: [...this.notices, ...this.noticesOfSheets()],
      update: isWhole ? { whole: this.view } : { students },
    };
  }

  private noticesOfSheets(): string[] {
    return Object.entries(sheetHashesIn(this.folder))
      .filter(([name, hash]) => hash !== this.record.sheets[name])
      .map(([name]) => `${name} has changed. No output has that until labkit class runs again.`);
  }

  private refresh(): void {
    const stamps = {
      record: stampOf([this.recordFile]),
      reviews: stampOf(reviewFilesIn(this.folder)),
    };
    if (stamps.record === this.loaded.record && stamps.reviews === this.loaded.reviews) {
      return;
    }
    const store = new Store(this.folder);
    try {
      this.update(store, stamps.record !== this.loaded.record);
      this.loaded = stamps;
    } finally {
      store.close();
    }
  }

  private update(store: Store, isNewRecord: boolean): void {
    const record = isNewRecord ? loadRecord(this.folder) : this.record;
    const reviews = loadReviews(this.folder, record.scheme, record.students);
    const asText = (entries: readonly Entry[]): string => JSON.stringify(entries);
    const rows = record.students.map((each) => {
      const entries = reviews.get(each.student) ?? [];
      const old = isNewRecord ? undefined : this.rows.get(each.student);
      return old !== undefined && asText(old.entries) === asText(entries)
        ? old
        : toRow(each, entries, record.scheme);
    });
    const changed = rows.filter((row) => row !== this.rows.get(row.student));
    this.view = publish(record, rows, store, changed).view;
    this.record = record;
    this.rows = new Map(rows.map((row) => [row.student, row]));
    this.revision++;
    changed.forEach(({ student }) => this.changedAt.set(student, this.revision));
    store.kept.forEach((file) => console.log(`Kept, since it may hold your edits: ${file}`));
    this.notices = reviewedStrangers(reviews, record.students).map(
      (name) => `${excerpt(name)} has reviews, but is not in the class.`,
    );
  }
}

/** Changes whenever one of the files does. */
function stampOf(files: readonly string[]): string {
  const stamps = files.map((file) => {
    const { mtimeMs, size, ino } = statSync(file);
    return [file, mtimeMs, size, ino];
  });
  return JSON.stringify(stamps);
}

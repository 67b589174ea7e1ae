/** Writes all that a marks folder gives out, from its students' rows. */
import { contentsOf, FEEDBACK_SYSTEMS } from '../feedback/envelopes';
import { Filled, Gradebook } from '../gradebook/Gradebook';
import { zipOf } from '../lab/output';
import { ClassRecord } from '../marks/record';
import { Store } from '../marks/Store';
import { renderPage } from '../page/page';
import { classView } from '../page/toView';
import { ClassView } from '../page/view';
import { Row } from '../review/rows';
import { gradesCsv, similarCsv } from './tables';

export const FILLED_GRADEBOOK = 'gradebook-filled.csv';

/** The export as it was given, so that the desk can fill it again. */
export const GRADEBOOK_COPY = 'gradebook-given.csv';

export interface FeedbackZip {
  readonly file: string;
  readonly count: number;
  readonly unreached: readonly string[];
}

export interface Published {
  readonly filled: Filled | undefined;
  readonly zips: readonly FeedbackZip[];
  readonly view: ClassView;
}

/** A student's own files are written only for the rows in `changed`. */
export function publish(
  record: ClassRecord,
  rows: readonly Row[],
  store: Store,
  changed = rows,
): Published {
  // First of all, so that an old copy can never be imported after a run that stopped halfway.
  const { gradebook, scheme, groups } = record;
  const filled =
    gradebook &&
    new Gradebook(
      store.pathOf(GRADEBOOK_COPY),
      scheme.title,
      gradebook.column,
      gradebook.lastColumn,
    ).fill(rows, new Map(groups));
  store.publish(FILLED_GRADEBOOK, filled?.text);

  for (const { student, result, feedback } of changed) {
    store.write(Store.resultFile(student), JSON.stringify({ version: 2, student, result }));
    store.publish(Store.feedbackFile(student), feedback);
  }
  goneFrom(rows, store).forEach((student) => store.forget(student));
  store.publish('grades.csv', gradesCsv(rows));
  store.publish('similar.csv', similarCsv(record.copies.pairs));
  const zips = FEEDBACK_SYSTEMS.map((system) => writeFeedbackZip(system, rows, store));
  const view = classView(record, rows, store.folder);
  store.write('index.html', renderPage(view));
  store.finish(new Map(rows.map(({ student, standing }) => [student, standing])));
  return { filled, zips, view };
}

/** Who was in the last run, and is in this one no longer. */
export function goneFrom(rows: readonly Row[], { before }: Store): string[] {
  const present = new Set(rows.map(({ student }) => student));
  return [...before.keys()].filter((student) => !present.has(student));
}

function writeFeedbackZip(system: string, rows: readonly Row[], store: Store): FeedbackZip {
  const own = rows.filter(({ layout }) => layout === system);
  const canSend = ({ envelope, heldBecause }: Row): boolean =>
    envelope !== undefined && heldBecause === undefined;
  const files = new Map(
    own
      .filter(canSend)
      .map(({ envelope, feedback }) => [envelope!.path, contentsOf(envelope!, feedback)]),
  );
  const name = `feedback-${system}.zip`;
  store.publish(name, files.size === 0 ? undefined : zipOf(files));
  const byHand = rows.filter((row) => own.length > 0 && row.layout === 'folders' && !row.isAbsent);
  const unreached = [...own, ...byHand]
    .filter((row) => !canSend(row))
    .map(({ student }) => student);
  return { file: store.pathOf(name), count: files.size, unreached };
}

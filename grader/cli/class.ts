import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { openDownload } from '../download/items';
import { FEEDBACK_SYSTEMS, packFeedback } from '../feedback/uploads';
import { zipOf } from '../lab/output';
import { UsageError } from '../lab/UsageError';
import { isInside } from '../lab/whichLab';
import { gradesCsv } from '../marks/grades';
import { describeGradebook, describeRun, list } from '../marks/listings';
import { ClassOptions, markClass, MarkedClass } from '../marks/markClass';
import { Store } from '../marks/Store';
import { renderPage } from '../page/page';
import { FAULT } from './exitCode';

interface Options extends ClassOptions {
  readonly out: string;
}

const FILLED_GRADEBOOK = 'gradebook-filled.csv';

export async function run(download: string, options: Options): Promise<number> {
  const items = await openDownload(download);
  checkPaths(download, options);
  const store = new Store(options.out);
  const marked = await markClass(items, store, { ...options, download });
  const { lab, rows, strays, gone, gradebook, groups } = marked;

  // First of all, so that an old copy can never be imported after a run that stopped halfway.
  const hadGradebook = existsSync(store.pathOf(FILLED_GRADEBOOK));
  const filled = gradebook?.fill(rows, groups);
  store.publish(FILLED_GRADEBOOK, filled?.text);
  for (const { student, result, feedback } of rows) {
    store.write(Store.resultFile(student), JSON.stringify({ version: 2, student, result }));
    store.publish(Store.feedbackFile(student), feedback);
  }
  gone.forEach((student) => store.forget(student));
  store.publish('grades.csv', gradesCsv(rows));
  store.write('index.html', renderPage(lab.title, rows, strays));

  const lines = [
    ...describeRun(rows, store.before, marked),
    ...(await writeFeedbackZips(marked, store)),
  ];
  if (filled !== undefined) {
    lines.push(...describeGradebook(filled, store.pathOf(FILLED_GRADEBOOK)));
  } else if (hadGradebook) {
    lines.push(`Removed ${FILLED_GRADEBOOK}, which may be out of date. --gradebook makes it anew.`);
  }
  store.finish(new Map(rows.map(({ student, standing }) => [student, standing])));

  const concerned = rows.filter(({ concerns }) => concerns.length > 0).length;
  lines.push(
    ...list('Kept, since they may hold your edits. Only overrides.csv reaches a mark', store.kept),
    `${concerned} for a human to look at: open ${store.pathOf('index.html')}`,
  );
  console.log([...lines, `The lab is ${lab.title}.`].join('\n'));
  return rows.some(({ result }) => result.status === 'grader-error' && result.score === null)
    ? FAULT
    : 0;
}

async function writeFeedbackZips({ uploads, rows }: MarkedClass, store: Store): Promise<string[]> {
  const reports = new Map(
    rows.filter(({ result }) => result.score !== null).map((row) => [row.student, row.feedback]),
  );
  const lines: string[] = [];
  for (const [system, address] of Object.entries(FEEDBACK_SYSTEMS)) {
    const own = uploads.filter(({ layout }) => layout === system);
    const letters = own
      .filter(({ student }) => reports.has(student))
      .map((upload) => ({ upload, feedback: reports.get(upload.student)! }));
    const { files, unreached } = await packFeedback(letters, address);
    const name = `feedback-${system}.zip`;
    store.publish(name, files.size === 0 ? undefined : zipOf(files));
    lines.push(
      ...(files.size === 0
        ? []
        : [`Feedback for ${files.size}, to upload as it is: ${store.pathOf(name)}`]),
      ...list('Not in it, so send their feedback yourself', [
        ...unreached,
        ...own.map(({ student }) => student).filter((each) => !reports.has(each)),
      ]),
    );
  }
  return lines;
}

function checkPaths(download: string, { out, gradebook, column }: Options): void {
  const real = (file: string): string =>
    existsSync(file)
      ? realpathSync(file)
      : path.join(real(path.dirname(path.resolve(file))), path.basename(file));
  if (isInside(real(download), real(out))) {
    throw new UsageError('--out must lie outside the download, which is never changed.');
  }
  if (gradebook !== undefined && real(gradebook) === real(path.join(out, FILLED_GRADEBOOK))) {
    throw new UsageError(`Give --gradebook your own export. ${FILLED_GRADEBOOK} is the copy.`);
  }
  if (column !== undefined && gradebook === undefined) {
    throw new UsageError('--column goes with --gradebook.');
  }
}

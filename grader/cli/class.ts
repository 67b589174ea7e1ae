import { existsSync, realpathSync, rmSync } from 'node:fs';
import path from 'node:path';
import { Presets, SingleBar } from 'cli-progress';
import { openDownload } from '../class/download';
import { Gradebook } from '../class/Gradebook';
import { describeGradebook, describeRun } from '../class/listings';
import { markAll } from '../class/markAll';
import { loadOverrides } from '../class/overrides';
import { renderPage } from '../class/page';
import { gradesCsv, toRow } from '../class/rows';
import { Store } from '../class/Store';
import { findStudents } from '../class/students';
import { CaseOptions, loadCases } from '../lab/cases';
import { loadLab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { isInside } from '../submission/folder';
import { FAULT } from './exitCode';

interface Options extends CaseOptions {
  readonly lab: string;
  readonly out: string;
  readonly gradebook?: string;
  readonly column?: string;
}

const FILLED_GRADEBOOK = 'gradebook-filled.csv';

export async function run(download: string, options: Options): Promise<number> {
  const lab = loadLab(options.lab);
  const cases = loadCases(lab, options);
  const items = await openDownload(download);
  checkPaths(download, options);
  const { uploads, strays } = await findStudents(items, lab.entry);
  if (uploads.length === 0) {
    throw new UsageError(
      `${download} holds no folder or zip of a student's. For one, use labkit grade.`,
    );
  }
  const gradebook =
    options.gradebook === undefined
      ? undefined
      : new Gradebook(options.gradebook, lab.title, options.column);
  const store = new Store(options.out);
  const before = store.lastStandings();
  const present = new Set(uploads.map(({ student }) => student));
  const gone = [...before.keys()].filter((student) => !present.has(student));
  if (gone.length > before.size / 2) {
    throw new UsageError(
      `${options.out} has results for ${gone.length} who are not in this download. ` +
        'Add late work to the first download, or use another --out.',
    );
  }
  const overrides = loadOverrides(store.pathOf('overrides.csv'), uploads, lab);

  const bar = new SingleBar(
    { clearOnComplete: true, linewrap: true, etaBuffer: 100 },
    Presets.legacy,
  );
  bar.start(uploads.length, 0);
  const marked = await markAll(uploads, { lab, cases, store }, () => bar.increment());
  bar.stop();

  const rows = marked.map((each) =>
    toRow(each, overrides.get(each.student), before.get(each.student), lab),
  );
  // First of all, so that an old copy can never be imported after a run that stopped halfway.
  const hadGradebook = existsSync(store.pathOf(FILLED_GRADEBOOK));
  rmSync(store.pathOf(FILLED_GRADEBOOK), { force: true });
  rows.forEach(({ student, feedback }) => store.write(Store.feedbackFile(student), feedback));
  store.write('grades.csv', gradesCsv(rows));
  store.write('index.html', renderPage(lab.title, rows, strays));
  gone.forEach((student) => store.forget(student));

  const lines = describeRun(rows, before, { strays, gone });
  if (gradebook !== undefined) {
    const filled = gradebook.fill(rows);
    store.write(FILLED_GRADEBOOK, filled.text);
    lines.push(...describeGradebook(filled, store.pathOf(FILLED_GRADEBOOK)));
  } else if (hadGradebook) {
    lines.push(`Removed ${FILLED_GRADEBOOK}, which may be out of date. --gradebook makes it anew.`);
  }
  const concerned = rows.filter(({ concerns }) => concerns.length > 0).length;
  lines.push(`${concerned} for a human to look at: open ${store.pathOf('index.html')}`);
  console.log(lines.join('\n'));

  store.saveStandings(new Map(rows.map(({ student, standing }) => [student, standing])));
  return rows.some(({ result }) => result.status === 'grader-error' && result.score === null)
    ? FAULT
    : 0;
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

import { existsSync, realpathSync, rmSync } from 'node:fs';
import path from 'node:path';
import { Presets, SingleBar } from 'cli-progress';
import { openDownload } from '../class/download';
import { Filled, Gradebook } from '../class/Gradebook';
import { markAll } from '../class/markAll';
import { loadOverrides } from '../class/overrides';
import { renderPage } from '../class/page';
import { CONCERN_KINDS, gradesCsv, Row, toRow } from '../class/rows';
import { Standings, Store } from '../class/Store';
import { findStudents } from '../class/students';
import { CaseOptions, loadCases } from '../lab/cases';
import { loadLab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { plural } from '../report/layout';
import { excerpt } from '../run/text';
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

  const fresh = rows.filter(({ isFresh }) => isFresh).length;
  console.log(
    `${plural(rows.length, 'submission')}: ${fresh} marked, ${rows.length - fresh} unchanged.`,
  );
  list('Files that belong to no student', strays);
  list('No longer in the download', gone);
  list('Scores that moved', movedScores(before, rows));
  list(
    'Overrides',
    rows.flatMap(({ student, override }) => (override ? `${student}: ${override}` : [])),
  );
  for (const kind of [CONCERN_KINDS.override, CONCERN_KINDS.layout]) {
    list(
      kind,
      rows.flatMap(({ student, concerns }) =>
        concerns
          .filter((concern) => concern.kind === kind)
          .map(({ detail }) => `${student}: ${detail}`),
      ),
    );
  }
  if (gradebook !== undefined) {
    writeGradebook(gradebook.fill(rows), store);
  } else if (hadGradebook) {
    console.log(
      `Removed ${FILLED_GRADEBOOK}, which may be out of date. --gradebook makes it again.`,
    );
  }
  const failed = rows.filter(({ result }) => result.score === null);
  list(
    'No mark, because the grader failed. Run the command again',
    failed.map(({ student, result }) => `${student}: ${result.problem!.message}`),
  );
  const concerned = rows.filter(({ concerns }) => concerns.length > 0).length;
  console.log(`${concerned} for a human to look at: open ${store.pathOf('index.html')}`);

  store.saveStandings(new Map(rows.map(({ student, standing }) => [student, standing])));
  return failed.length === 0 ? 0 : FAULT;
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

function movedScores(before: Standings, rows: readonly Row[]): string[] {
  return rows.flatMap(({ student, result }) => {
    const old = before.get(student)?.score;
    const hasMoved = old !== undefined && old !== result.score;
    return hasMoved ? `${student}: ${old ?? 'no mark'} -> ${result.score ?? 'no mark'}` : [];
  });
}

function writeGradebook(filled: Filled, store: Store): void {
  const file = store.pathOf(FILLED_GRADEBOOK);
  store.write(FILLED_GRADEBOOK, filled.text);
  const scaled = filled.scaledTo === null ? '' : `, scaled to its maximum of ${filled.scaledTo}`;
  console.log(
    `Filled ${plural(filled.count, 'cell')} of "${excerpt(filled.column)}"${scaled}: ${file}`,
  );
  list('Cells that held another value', filled.replaced);
  list('Not filled, because the work could not be read', filled.unread);
  list('In the gradebook, with no submission (left as they were)', filled.withoutSubmission);
  list('Submissions with no row in the gradebook', filled.withoutRow);
  list('Not filled, because the row is not clear', filled.ambiguous);
}

function list(heading: string, lines: readonly string[]): void {
  if (lines.length > 0) {
    console.log([`${heading}:`, ...lines.map((line) => `  ${excerpt(line)}`)].join('\n'));
  }
}

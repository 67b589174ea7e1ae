import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { openDownload } from '../download/items';
import { readBytes } from '../lab/files';
import { UsageError } from '../lab/UsageError';
import { isInside } from '../lab/whichLab';
import { ClassOptions, markClass } from '../marks/markClass';
import { RECORD_FILE } from '../marks/record';
import { Store } from '../marks/Store';
import { describeGradebook, describeRun, describeZip, list } from '../publish/listings';
import { FILLED_GRADEBOOK, goneFrom, GRADEBOOK_COPY, publish } from '../publish/outputs';
import { plural, quoted } from '../report/layout';
import { loadReviews, reviewedStrangers } from '../review/reviewFiles';
import { toRow } from '../review/rows';
import { FAULT } from './exitCode';

interface Options extends ClassOptions {
  readonly out: string;
}

export async function run(download: string, options: Options): Promise<number> {
  const { out, gradebook } = options;
  const items = await openDownload(download);
  checkPaths(download, options);
  const store = new Store(out);
  const { record, unknown } = await markClass(items, store, { ...options, download }, (lab) =>
    loadReviews(out, lab),
  );
  const { scheme, students, strays, copies } = record;
  if (gradebook !== undefined) {
    store.write(GRADEBOOK_COPY, readBytes(gradebook));
  }
  store.write(RECORD_FILE, JSON.stringify(record));

  // Read again, since TAs may have gone on reviewing while the class was marked.
  const reviews = loadReviews(out, scheme, students);
  const rows = students.map((each) => toRow(each, reviews.get(each.student) ?? [], scheme));
  const hadGradebook = existsSync(store.pathOf(FILLED_GRADEBOOK));
  const { filled, zips } = publish(record, rows, store);

  const orphans = reviewedStrangers(reviews, students).map((name) => `reviews: ${name}`);
  const others = { strays, gone: goneFrom(rows, store), unknown: [...unknown, ...orphans] };
  const lines = [...describeRun(rows, store.before, others), ...zips.flatMap(describeZip)];
  if (filled !== undefined) {
    lines.push(...describeGradebook(filled, store.pathOf(FILLED_GRADEBOOK)));
  } else if (hadGradebook) {
    lines.push(`Removed ${FILLED_GRADEBOOK}, which may be out of date. --gradebook makes it anew.`);
  }
  const concerned = rows.filter(({ concerns }) => concerns.length > 0).length;
  lines.push(
    ...list(
      'Kept, since they may hold your edits. No edit of an output reaches a mark',
      store.kept,
    ),
    ...list('Too hard to read, and so compared with no other work', copies.unread),
    `${plural(copies.pairs.length, 'similar pair')} in ${store.pathOf('similar.csv')}`,
    `${concerned} for a human to look at: npx labkit review ${quoted(out)}`,
    `The lab is ${scheme.title}.`,
  );
  console.log(lines.join('\n'));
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

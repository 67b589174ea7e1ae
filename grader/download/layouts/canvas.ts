import { groupBy } from '../../collections/groupBy';
import { UsageError } from '../../lab/UsageError';
import { ARCHIVE_EXTENSION } from '../../submission/listing';
import { Item } from '../items';
import { filesOf, matching, Upload } from '../upload';

export interface CanvasFile {
  readonly item: Item;
  readonly name: string;

  /** A user's number, or `anon_` and a code. */
  readonly id: string;
  readonly isLate: boolean;

  /** Undefined for a text or a link that was entered. */
  readonly fileId: string | undefined;
  readonly original: string;
}

const ID = '[1-9]\\d*';
const FILE = `(?:(?<fileId>${ID})_(?<original>.+)|(?<entry>(?:text|link)\\.html))`;

/** Canvas writes a name in lower case, with no spaces or punctuation. */
const NAMED = new RegExp(
  `^(?<name>[^\\p{Lu}\\s@.]*?)_(?<late>LATE_|late_)?(?<id>${ID})_${FILE}$`,
  'su',
);
const ANY_NAME = new RegExp(`^(?<name>.*?)_(?<late>LATE_|late_)?(?<id>\\d+)_${FILE}$`, 'su');
const ANONYMOUS = new RegExp(`^(?<late>LATE_)?(?<id>anon_[A-Za-z\\d]+)_${FILE}$`, 's');

/** What Canvas, or a browser before it, adds to a name that has been used before. */
const REPEAT_MARK = /(-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|-\d+|[ +]?\(\d+\))+(?=\.\w+$)/i;

export function canvas(items: readonly Item[], isForced: boolean): Upload[] {
  const files = canvasFiles(items, isForced);
  // Canvas numbers each file anew, and gives each user one name. Other names only look like its
  // own.
  const clashing = new Set([
    ...groupBy(files, ({ fileId, item }) => fileId ?? item).flatMap(([, all]) =>
      differ(all, 'original') ? all : [],
    ),
    ...groupBy(files, ({ id }) => id).flatMap(([, all]) => (differ(all, 'name') ? all : [])),
  ]);
  const accounts = groupBy(
    files.filter((file) => isForced || !clashing.has(file)),
    ({ id }) => id,
  ).map(([, all]) => all);

  const archivesOf = (all: readonly CanvasFile[]): Set<string> =>
    new Set(
      all
        .map(({ original }) => original.replace(REPEAT_MARK, ''))
        .filter((name) => ARCHIVE_EXTENSION.test(name)),
    );
  const crowded = accounts.filter((all) => archivesOf(all).size > 1);
  if (!isForced && crowded.length * 2 >= accounts.length && crowded.length > 0) {
    const [first, second] = crowded[0].map(({ item }) => item.name);
    throw new UsageError(
      `${first} and ${second} may be one student's uploads to Canvas, or the work of two ` +
        'students. Say which, with --layout canvas or --layout folders.',
    );
  }
  return accounts.map(toUpload);
}

export function canvasFiles(items: readonly Item[], isForced: boolean): CanvasFile[] {
  return items
    .filter(({ isFolder }) => !isFolder)
    .flatMap((item) =>
      [ANONYMOUS, isForced ? ANY_NAME : NAMED]
        .flatMap((each) => matching([item], each))
        .slice(0, 1),
    )
    .map(({ item, parts: { name = '', id, late, fileId, original, entry } }) => ({
      item,
      name,
      id,
      isLate: late !== undefined,
      fileId,
      original: original ?? entry,
    }))
    .sort((a, b) => Number(a.fileId ?? 0) - Number(b.fileId ?? 0));
}

function differ(files: readonly CanvasFile[], part: 'name' | 'original'): boolean {
  return files.some((file) => file[part] !== files[0][part] || file.id !== files[0].id);
}

function toUpload(files: readonly CanvasFile[]): Upload {
  const { name, id, isLate } = files.at(-1)!;
  const plainName = ({ original }: CanvasFile): string => original.replace(REPEAT_MARK, '');
  // A later upload replaces an earlier one. It keeps its own name too, which an import may use.
  const latest = new Map(
    files.flatMap((file) =>
      [plainName(file), ...(file.original.endsWith('.ts') ? [file.original] : [])].map(
        (each) => [each, file] as const,
      ),
    ),
  );
  const replaced = files.filter((file) => latest.get(plainName(file)) !== file);
  const attempt = {
    files: () => [...latest].flatMap(([as, { item }]) => filesOf(item, as)),
    ageOf: (file: string) => -Number(latest.get(file.split('/')[0])?.fileId ?? 0),
  };
  return {
    student: id.startsWith('anon_') ? id : `${name}_${id}`,
    layout: 'canvas',
    people: [{ systemId: id, name }],
    isLate,
    items: files.map(({ item }) => item),
    notes: replaced.map(({ item }) => `There is a later upload than ${item.name}.`),
    attempts: [attempt],
  };
}

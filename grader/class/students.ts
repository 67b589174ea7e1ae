import path from 'node:path';
import { groupBy } from '../collections/groupBy';
import { ARCHIVE_EXTENSION, isZip, ListedFile } from '../submission/listing';
import { Item } from './download';

export interface Identity {
  /** Unique in the class, and the same on every run. */
  readonly student: string;

  /** What a Canvas or Moodle download says of the student. */
  readonly account?: {
    readonly lms: 'canvas' | 'moodle';
    readonly id: string;
    readonly name: string;
    readonly isLate: boolean;
  };
}

export interface Upload extends Identity {
  readonly notes: readonly string[];
  files(): ListedFile[];

  /** Lower for a file of a later upload. */
  ageOf(file: string): number;
}

export interface Roll {
  readonly uploads: readonly Upload[];

  /** Files that belong to no student. */
  readonly strays: readonly string[];
}

/** One item of the download, as its name describes it. */
interface Part extends Identity {
  readonly item: Item;

  /** The name that the student gave the file. */
  readonly original: string;
  readonly attachment: number;
}

const MOODLE = /^(.+?)_(\d+)_assignsubmission_[a-z]+_?(.*)$/s;
const CANVAS = /^(.*?)_(?:LATE_)?(\d+)_(\d+)_(.+)$/is;
const RESUBMISSION_SUFFIX = /(-\d+)+(?=\.ts$)/;
const IN_ORDER = new Intl.Collator('en', { numeric: true });

/** Works out who handed in what, looking through any folders that only wrap the class. */
export async function findStudents(items: readonly Item[], entry: string): Promise<Roll> {
  const parts = items.flatMap(partOf);
  const strays = items.filter((item) => partOf(item).length === 0).map((item) => item.name);
  const uploads = groupParts(parts)
    .map(toUpload)
    .sort((a, b) => IN_ORDER.compare(a.student, b.student));

  if (parts.length === 1 && parts[0].account === undefined) {
    const children = await parts[0].item.children().catch(() => []);
    const inner = children.some(({ name }) => name === entry)
      ? undefined
      : await findStudents(children, entry);
    if (inner !== undefined && isClass(inner.uploads, entry)) {
      return { uploads: inner.uploads, strays: [...strays, ...inner.strays] };
    }
  }
  return { uploads, strays };
}

/** As opposed to the folders of one student's project. */
function isClass(uploads: readonly Upload[], entry: string): boolean {
  const holdsWork = ({ files }: Upload): boolean => {
    try {
      return files().some((file) => path.posix.basename(file.path) === entry || isZip(file.path));
    } catch {
      // It is reported when it is marked.
      return true;
    }
  };
  const first = uploads.findIndex(holdsWork);
  return uploads.some(
    (upload, i) => upload.account || (first !== -1 && i > first && holdsWork(upload)),
  );
}

function partOf(item: Item): Part[] {
  const moodle = MOODLE.exec(item.name);
  const canvas = item.isFolder ? null : CANVAS.exec(item.name);
  if (item.name.includes('/')) {
    return [];
  }
  if (moodle !== null || canvas !== null) {
    const [, name, id] = moodle ?? canvas!;
    return [
      {
        item,
        student: `${name}_${id}`.normalize(),
        account: {
          lms: moodle ? 'moodle' : 'canvas',
          id,
          name,
          isLate: /_LATE_\d+_\d+_/i.test(item.name),
        },
        original: moodle ? moodle[3] : canvas![4],
        attachment: moodle ? 0 : Number(canvas![3]),
      },
    ];
  }
  const student = (
    item.isFolder ? item.name : item.name.replace(ARCHIVE_EXTENSION, '')
  ).normalize();
  return item.isFolder || ARCHIVE_EXTENSION.test(item.name)
    ? [{ item, student, original: item.name, attachment: 0 }]
    : [];
}

/** Only an LMS's own id joins items. `ann/` beside `ann.zip` gives two rows. */
function groupParts(parts: readonly Part[]): Part[][] {
  return groupBy(parts, (part) => part.student).flatMap(([, group]) => {
    // Canvas numbers each file anew. Names such as lab_2027_01_ann.zip only look like its own.
    const attachments = new Set(group.map((part) => part.attachment));
    const isOneAccount = group.every(
      ({ account }) => account?.lms === 'moodle' || (account && attachments.size === group.length),
    );
    return group.length === 1 || isOneAccount
      ? [group]
      : group.map(({ item }) => [{ item, student: item.name, original: item.name, attachment: 0 }]);
  });
}

function toUpload(group: readonly Part[]): Upload {
  const parts = [...group].sort((a, b) => a.attachment - b.attachment);
  const { student, account } = parts.at(-1)!;
  const namesOf = ({ original }: Part): string[] => [
    ...new Set([
      original,
      account?.lms === 'canvas' ? original.replace(RESUBMISSION_SUFFIX, '') : original,
    ]),
  ];

  // A later upload replaces an earlier file of the same name.
  const loose = parts.filter((part) => !part.item.isFolder);
  const latest = new Map(
    loose.flatMap((part) => namesOf(part).map((name) => [name, part] as const)),
  );
  const replaced = loose.filter((part) => latest.get(namesOf(part).at(-1)!) !== part);
  const newestZip = loose.filter((part) => isZip(part.original)).at(-1);
  const zips = loose.filter((part) => isZip(part.original) && part !== newestZip);

  return {
    student,
    account,
    notes: [...replaced, ...(account?.lms === 'canvas' ? zips : [])].map(
      (part) => `There is a later upload than ${part.item.name}.`,
    ),
    files: () => [
      ...parts.filter((part) => part.item.isFolder).flatMap((part) => part.item.files()),
      ...[...latest].flatMap(([name, part]) =>
        part.item.files().map((file) => ({ ...file, path: name })),
      ),
    ],
    ageOf: (file) => -(latest.get(file.split('/')[0])?.attachment ?? 0),
  };
}

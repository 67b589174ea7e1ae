import { groupBy } from '../collections/groupBy';
import { Lab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { flatten } from './containers';
import { Item } from './items';
import { blackboard } from './layouts/blackboard';
import { brightspace } from './layouts/brightspace';
import { canvas } from './layouts/canvas';
import { folders } from './layouts/folders';
import { gradescope } from './layouts/gradescope';
import { moodle } from './layouts/moodle';
import { versions } from './layouts/versions';
import { Identity, Layout, LayoutName, Upload } from './upload';

/** Each file of a download is in one upload, or else is a stray. */
export interface Roll {
  readonly uploads: readonly Upload[];
  readonly strays: readonly string[];
}

export interface RollOptions {
  /** The one system whose names are read. By default, any whose names fit. */
  readonly layout?: LayoutName;
  chosenFolder?(item: Item): string | undefined;

  /** The class as the last run knew it. */
  readonly earlier?: readonly Identity[];
}

/** The most distinctive names come first. */
const SYSTEMS: Readonly<Record<string, Layout>> = {
  gradescope,
  moodle,
  blackboard,
  brightspace,
  versions,
  canvas,
};

const IN_ORDER = new Intl.Collator('en', { numeric: true });

/** Works out who handed in what. Where that is not clear, it stops and says how to settle it. */
export async function findStudents(
  top: readonly Item[],
  lab: Lab,
  options: RollOptions = {},
): Promise<Roll> {
  const { layout, chosenFolder = () => undefined, earlier = [] } = options;
  const itemsOf = (uploads: readonly Upload[]): Set<Item> =>
    new Set(uploads.flatMap(({ items }) => items));
  const readSystems = async (items: readonly Item[]): Promise<Upload[]> => {
    let uploads: Upload[] = [];
    const systems = Object.entries(SYSTEMS).filter(
      ([name]) => layout === undefined || layout === name,
    );
    for (const [name, read] of systems) {
      const taken = itemsOf(uploads);
      const left = items.filter((item) => !taken.has(item));
      uploads = uploads.concat(await read(left, layout === name));
    }
    return uploads;
  };

  const namedBySystem = async (items: readonly Item[]): Promise<Set<Item>> =>
    itemsOf(await readSystems(items));
  const items = await flatten(top, { lab, namedBySystem, chosenFolder });
  const named = withFormerNames(await readSystems(items), earlier);
  if (layout !== undefined && layout !== 'folders' && named.length === 0) {
    throw new UsageError(`No name in the download fits --layout ${layout}.`);
  }
  const taken = itemsOf(named);
  const uploads = withUniqueNames(
    withAddedWork(named, folders(items.filter((item) => !taken.has(item)))),
  );
  const owned = itemsOf(uploads);
  return {
    uploads: uploads.sort((a, b) => IN_ORDER.compare(a.student, b.student)),
    strays: items.filter((item) => !owned.has(item)).map((item) => item.path),
  };
}

/** A person's number in a learning system outlasts a change of name. */
function withFormerNames(uploads: readonly Upload[], earlier: readonly Identity[]): Upload[] {
  const accountOf = ({ layout, people, student }: Identity): string =>
    `${layout} ${people[0]?.systemId ?? student}`;
  const byAccount = new Map(groupBy(earlier, accountOf));
  const present = new Set(uploads.map(({ student }) => student));
  return groupBy(uploads, accountOf).flatMap(([account, now]) => {
    const before = byAccount.get(account) ?? [];
    if (now.length > 1 || before.length !== 1) {
      return now;
    }
    const [{ student, formerNames = [] }] = before;
    return {
      ...now[0],
      formerNames: [...formerNames, student].filter((name) => !present.has(name)),
    };
  });
}

/**
 * A folder that staff have named just as grades.csv names a student is that student's latest work.
 */
function withAddedWork(named: readonly Upload[], plain: readonly Upload[]): Upload[] {
  const added = new Map(groupBy(plain, ({ student }) => student));
  const joined = named.map((upload) => {
    const names = [...(upload.formerNames ?? []), upload.student];
    const more = names.flatMap((name) => added.get(name) ?? []);
    names.forEach((name) => added.delete(name));
    if (more.length === 0) {
      return upload;
    }
    return {
      ...upload,
      hidden: upload.attempts.at(-1),
      // That the upload was on time says nothing of the work that came after it.
      isLate: upload.isLate || undefined,
      items: [...upload.items, ...more.flatMap(({ items }) => items)],
      attempts: [
        ...upload.attempts,
        ...more.map(({ attempts, items }) => ({ ...attempts[0], label: items[0].path })),
      ],
      notes: [
        ...(upload.notes ?? []),
        ...more.map(({ items }) => `${items[0].path} is taken as later work.`),
      ],
    };
  });
  return [...joined, ...[...added.values()].flat()];
}

/** Where several come out under one name, each is called by its file's name, or else its path. */
function withUniqueNames(uploads: readonly Upload[]): Upload[] {
  const renamed = groupBy(uploads, ({ student }) => student).flatMap(([, all]) => {
    const part =
      new Set(all.map(({ items }) => items[0].name)).size === all.length ? 'name' : 'path';
    return all.map((upload) =>
      all.length === 1 ? upload : { ...upload, student: upload.items[0][part] },
    );
  });
  const [twice] =
    groupBy(renamed, ({ student }) => student).find(([, all]) => all.length > 1) ?? [];
  if (twice !== undefined) {
    throw new UsageError(`The download holds ${twice} twice. Unpack it, and rename one of them.`);
  }
  return renamed;
}

/** Decides whose row is whose. A row that is not surely one submission's is nobody's. */
import { groupBy } from '../collections/groupBy';
import { Identity, Person } from '../download/upload';
import { RowFinder, squash } from './RowFinder';

/** From a submission's `student` to the people that staff say it belongs to. */
export type Groups = ReadonlyMap<string, readonly string[]>;

export interface Match {
  readonly rows: readonly number[];

  /** Why a row that may be this submission's is not among them. */
  readonly doubts: readonly string[];
}

/** A stronger claim to a row beats a weaker one. Equal claims cancel out. */
const enum Strength {
  Name,
  Number,
  Login,
  SaidByStaff,
}

interface Claim {
  readonly student: string;
  readonly layout: string;
  readonly row: number;
  readonly strength: Strength;
}

type Found = { rows: readonly number[]; strength: Strength; isGroup?: true; doubt?: string };

export function matchRows(
  students: readonly Identity[],
  groups: Groups,
  finder: RowFinder,
): Map<string, Match> {
  const prefix = clonePrefix(students, (name) =>
    [finder.byLogin, finder.byNumber, finder.byGroup].some((by) => by(name).length > 0),
  );
  const doubts = new Map(students.map(({ student }): [string, string[]] => [student, []]));
  const claims = students.flatMap(({ student, layout, people }): Claim[] => {
    const found: Found[] =
      groups.get(student)?.map((member) => ({
        ...byAnyName(member, finder),
        strength: Strength.SaidByStaff,
        doubt: `no one row is "${member}", whom groups.csv names`,
      })) ??
      people.map((person) =>
        layout === 'folders'
          ? byFolder(person.name!, prefix, finder)
          : byAccount(person, layout, finder),
      );
    return found.flatMap(({ rows, strength, isGroup, doubt }) => {
      const isClear = rows.length === 1 || (isGroup && rows.length > 0);
      if (!isClear && (rows.length > 0 || doubt !== undefined)) {
        doubts
          .get(student)!
          .push(doubt ?? `it fits ${rows.map((row) => finder.labelOf(row)).join(' and ')}`);
      }
      return isClear ? rows.map((row) => ({ student, layout, row, strength })) : [];
    });
  });

  const won = groupBy(claims, ({ row }) => row).flatMap(([row, all]) => {
    const strongest = Math.max(...all.map(({ strength }) => strength));
    // Work that was sent by hand, beside an upload, may be the same student's under any name.
    const isMixed =
      strongest !== Strength.SaidByStaff && all.some(({ layout }) => layout !== all[0].layout);
    const best = all.filter(({ strength }) => isMixed || strength === strongest);
    const rivals = [...new Set(best.map(({ student }) => student))];
    const everyone = [...new Set(all.map(({ student }) => student))];
    for (const student of everyone.filter((each) => rivals.length > 1 || each !== rivals[0])) {
      const others = everyone.filter((each) => each !== student).join(' and ');
      doubts.get(student)!.push(`the row of ${finder.labelOf(row)} also fits ${others}`);
    }
    return rivals.length === 1 ? [{ student: rivals[0], row }] : [];
  });
  const rowsOf = new Map(groupBy(won, ({ student }) => student));
  const guesses = secondClones(students, groups, new Set(claims.map(({ student }) => student)));
  return new Map(
    [...doubts].map(([student, own]) => {
      const rows = rowsOf.get(student)?.map(({ row }) => row) ?? [];
      const twin = guesses.get(student);
      return [
        student,
        twin === undefined
          ? { rows, doubts: own }
          : { rows: [], doubts: [`${twin} may be the same student's`] },
      ];
    }),
  );
}

export function byAnyName(text: string, finder: RowFinder): Found {
  const ways: Found[] = [
    { rows: finder.byLogin(text), strength: Strength.Login },
    { rows: finder.byNumber(text), strength: Strength.Number },
    { rows: finder.byName(text), strength: Strength.Name },
  ];
  return ways.find(({ rows }) => rows.length > 0) ?? ways[0];
}

function byFolder(name: string, prefix: string, finder: RowFinder): Found {
  const isClone = prefix !== '' && name.startsWith(prefix);
  const own = isClone ? name.slice(prefix.length) : name;
  const person = byAnyName(own, finder);
  // What follows a clone's prefix is a username, which is no evidence for a display name.
  const rows = isClone && person.strength === Strength.Name ? [] : person.rows;
  const members = finder.system.name === 'moodle' ? [] : finder.byGroup(own);
  if (members.length === 0) {
    return { ...person, rows };
  }
  return rows.every((row) => members.includes(row))
    ? { rows: members, strength: Strength.Login, isGroup: true }
    : { rows: [], strength: Strength.Login, doubt: `${own} is both a group and a person` };
}

function byAccount(
  { systemId = '', logins = [], name = '' }: Person,
  layout: string,
  finder: RowFinder,
): Found {
  const strength = Strength.Login;
  const members = finder.byGroup(name);
  if (
    members.length > 0 &&
    (layout === 'moodle' || finder.system.name !== 'moodle') &&
    finder.byName(name).length === 0
  ) {
    return { rows: members, strength, isGroup: true };
  }
  if (layout !== finder.system.name || finder.system.idColumn === undefined) {
    const found = logins
      .map((login) => byAnyName(login, finder))
      .filter((each) => each.strength !== Strength.Name);
    const rows = [...new Set(found.flatMap((each) => each.rows))];
    return { rows: logins.some(Boolean) ? rows : finder.byName(name), strength };
  }

  // A group's download carries a number too, so a number counts only along with its name.
  const agrees = (row: number): boolean => {
    const isInName = (word: string): boolean => squash(name).includes(word);
    const words = finder.wordsOfName(row);
    return layout === 'canvas'
      ? words.some(isInName)
      : words.every(isInName) || finder.placeholderOf(row) === squash(name);
  };
  const rows = finder.bySystemId(systemId);
  const doubt =
    `its number is that of ${finder.labelOf(rows[0] ?? 0)}, ` +
    `but its name is not. Is it a group's?`;
  return rows.every(agrees) ? { rows, strength } : { rows: [], strength, doubt };
}

/** To accept an assignment twice makes `lab-ann` and `lab-ann-1`, and the work can be in either. */
function secondClones(
  students: readonly Identity[],
  groups: Groups,
  known: ReadonlySet<string>,
): Map<string, string> {
  const pairs = students
    .filter(({ student, layout }) => layout === 'folders' && !known.has(student))
    .map(({ student }) => [student.replace(/(-\d{1,2}| \(\d+\))$/, ''), student] as const)
    .filter(([first, second]) => first !== second && known.has(first) && !groups.has(first));
  return new Map(
    pairs.flatMap(
      ([first, second]) =>
        [
          [first, second],
          [second, first],
        ] as const,
    ),
  );
}

/**
 * Clones are called `<classroom>-<assignment>-<username>`, and any part may hold hyphens. So the
 * prefix is the one that gives most known usernames, and is then the same for everyone: `ann-lee`
 * is never taken for `lee`.
 */
function clonePrefix(students: readonly Identity[], isKnown: (name: string) => boolean): string {
  const names = students
    .filter(({ layout }) => layout === 'folders')
    .map(({ people }) => people[0].name!);
  const votes = names.flatMap((name) =>
    ['', ...[...name.matchAll(/-/g)].map(({ index }) => name.slice(0, index + 1))].filter(
      (prefix) => isKnown(name.slice(prefix.length)),
    ),
  );
  const isSharedByMost = (prefix: string): boolean =>
    names.filter((name) => name.startsWith(prefix)).length * 2 > names.length;
  const ranked = groupBy(votes, String).sort(
    (a, b) => b[1].length - a[1].length || a[0].length - b[0].length,
  );
  return ranked.map(([prefix]) => prefix).find(isSharedByMost) ?? '';
}

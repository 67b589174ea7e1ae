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

  /** The rows that those doubts are about. */
  readonly disputed: readonly number[];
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

/** The rows that fit one name. Several are a doubt, unless they are the members of a group. */
interface Found {
  readonly rows: readonly number[];
  readonly strength: Strength;
  readonly isGroup?: true;
  readonly doubt?: string;
}

type OnDoubt = (student: string, doubt: string, rows: readonly number[]) => void;

export function matchRows(
  students: readonly Identity[],
  groups: Groups,
  finder: RowFinder,
): Map<string, Match> {
  const unclear = new Map(
    students.map(({ student }) => [student, { doubts: [] as string[], disputed: [] as number[] }]),
  );
  const onDoubt: OnDoubt = (student, doubt, rows) => {
    unclear.get(student)!.doubts.push(doubt);
    unclear.get(student)!.disputed.push(...rows);
  };
  const claims = claimsOf(students, groups, finder, onDoubt);
  const won = groupBy(claims, ({ row }) => row).flatMap(
    ([, rivals]) => winnerAmong(rivals, finder, onDoubt) ?? [],
  );
  const wonBy = new Map(groupBy(won, ({ student }) => student));
  const twins = secondClones(students, groups, new Set(claims.map(({ student }) => student)));

  const matchFor = (student: string): Match => {
    const twin = twins.get(student);
    const rows = wonBy.get(student)?.map(({ row }) => row) ?? [];
    return twin === undefined
      ? { rows, ...unclear.get(student)! }
      : { rows: [], doubts: [`${twin} may be the same student's`], disputed: rows };
  };
  return new Map(students.map(({ student }) => [student, matchFor(student)]));
}

/** The rows that each submission would get if there were no other. */
function claimsOf(
  students: readonly Identity[],
  groups: Groups,
  finder: RowFinder,
  onDoubt: OnDoubt,
): Claim[] {
  const prefix = clonePrefix(students, (name) =>
    [finder.byLogin, finder.byNumber, finder.byGroup].some((by) => by(name).length > 0),
  );
  const byStaff = (member: string): Found => ({
    ...byAnyName(member, finder),
    strength: Strength.SaidByStaff,
    doubt: `no one row is "${member}", whom groups.csv names`,
  });
  return students.flatMap(({ student, layout, people }) => {
    const byDownload = (person: Person): Found =>
      layout === 'folders'
        ? byFolder(person.name!, prefix, finder)
        : byAccount(person, layout, finder);
    const found = groups.get(student)?.map(byStaff) ?? people.map(byDownload);
    return found.flatMap(({ rows, strength, isGroup, doubt }) => {
      if (rows.length === 1 || (isGroup && rows.length > 0)) {
        return rows.map((row) => ({ student, layout, row, strength }));
      }
      if (rows.length > 0 || doubt !== undefined) {
        const labels = rows.map((row) => finder.labelOf(row));
        onDoubt(student, doubt ?? `it fits ${labels.join(' and ')}`, rows);
      }
      return [];
    });
  });
}

/** Settles the claims to one row. Each submission that does not get it is left with a doubt. */
function winnerAmong(
  claims: readonly Claim[],
  finder: RowFinder,
  onDoubt: OnDoubt,
): Claim | undefined {
  const [{ row, layout }] = claims;
  const strongest = Math.max(...claims.map(({ strength }) => strength));
  // Work that was sent by hand, beside an upload, may be the same student's under any name.
  const isMixed =
    strongest !== Strength.SaidByStaff && claims.some((each) => each.layout !== layout);
  const best = claims.filter(({ strength }) => isMixed || strength === strongest);
  const winner = best.every(({ student }) => student === best[0].student) ? best[0] : undefined;

  const everyone = [...new Set(claims.map(({ student }) => student))];
  for (const loser of everyone.filter((each) => each !== winner?.student)) {
    const others = everyone.filter((each) => each !== loser).join(' and ');
    onDoubt(loser, `the row of ${finder.labelOf(row)} also fits ${others}`, [row]);
  }
  return winner;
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
    "but its name is not. Is it a group's?";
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
  const twins = new Map<string, string>();
  for (const [first, second] of pairs) {
    twins.set(first, second).set(second, first);
  }
  return twins;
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

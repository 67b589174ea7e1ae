import { groupBy } from '../collections/groupBy';
import { Identity } from './students';
import { nameKey } from './table';

/** Headers, as keys, of the columns that can say who a row is. */
export const IDENTITY_COLUMNS = [
  'student',
  'name',
  'fullname',
  'studentname',
  'username',
  'login',
  'userid',
  'studentid',
  'id',
  'idnumber',
  'identifier',
  'sisuserid',
  'sisloginid',
  'email',
  'emailaddress',
  'github',
  'githubusername',
];

/** Moodle's "Participant 123", in any language. */
const PARTICIPANT = /^\p{L}[\p{L}\p{M}/: ]*?(\d+)$/u;

type Rows = readonly (readonly string[])[];

/** The LMS that a gradebook is from. A column called ID or Identifier does not prove it. */
export function lmsOf(header: readonly string[], rows: Rows): 'canvas' | 'moodle' | undefined {
  const has = (...keys: string[]): boolean => keys.some((key) => header.includes(key));
  if (has('id') && (has('sisuserid', 'sisloginid') || (has('student') && has('section')))) {
    return 'canvas';
  }
  const identifiers = rows.map(
    (row) => row[Math.max(0, header.indexOf('identifier'))]?.trim() ?? '',
  );
  const words = new Set(identifiers.map((cell) => cell.replace(/\d+$/, '')));
  const areParticipants = words.size === 1 && identifiers.every((cell) => PARTICIPANT.test(cell));
  // Usernames such as s1 and s2 have neither Moodle's capital nor its length.
  return areParticipants && /^\P{Ll}.{2}/u.test(identifiers[0]) && !/^[A-Z]+\d/.test(identifiers[0])
    ? 'moodle'
    : undefined;
}

/**
 * For each student, the indices of the rows that may be theirs. An LMS's own id is used where the
 * gradebook is from the same LMS, and names only where it is not.
 */
export function matchRows(
  students: readonly Identity[],
  header: readonly string[],
  rows: Rows,
): number[][] {
  const indexBy = (keysOf: (row: readonly string[]) => string[]): ((key: string) => number[]) => {
    const entries = rows.flatMap((row, i) =>
      [...new Set(keysOf(row).map(nameKey))].map((key) => ({ key, i })),
    );
    const index = new Map(
      groupBy(
        entries.filter(({ key }) => key !== ''),
        ({ key }) => key,
      ),
    );
    return (key) => index.get(nameKey(key))?.map(({ i }) => i) ?? [];
  };
  const cell = (row: readonly string[], ...keys: string[]): string =>
    row[header.findIndex((key) => keys.includes(key))] ?? '';

  const lms = lmsOf(header, rows);
  const byId = indexBy((row) =>
    lms === 'canvas'
      ? [cell(row, 'id')]
      : [/\d+/.exec(cell(row, 'identifier') || row[0])?.[0] ?? ''],
  );
  const byName = indexBy((row) => {
    const [first, last] = [cell(row, 'firstname'), cell(row, 'lastname', 'surname')];
    return [
      ...IDENTITY_COLUMNS.map((key) => cell(row, key)),
      cell(row, 'student', 'name', 'fullname').split(',').reverse().join(' '),
      `${first} ${last}`,
      // As in a Canvas download.
      last + first,
    ];
  });

  const prefix = clonePrefix(students, (name) => byName(name).length > 0);
  return students.map(({ student, account }) => {
    if (account !== undefined && account.lms === lms) {
      return byId(account.id);
    }
    const shortName =
      account?.name ?? (student.startsWith(prefix) ? student.slice(prefix.length) : '');
    return [student, shortName].map(byName).find((hits) => hits.length > 0) ?? [];
  });
}

/**
 * Clones are called `<classroom>-<assignment>-<username>`, and any part may hold hyphens. So the
 * prefix is the one that gives most known usernames, and is then the same for everyone: `ann-lee`
 * is never taken for `lee`.
 */
function clonePrefix(students: readonly Identity[], isKnown: (name: string) => boolean): string {
  const votes = students.flatMap(({ student }) =>
    ['', ...[...student.matchAll(/-/g)].map(({ index }) => student.slice(0, index + 1))].filter(
      (prefix) => isKnown(student.slice(prefix.length)),
    ),
  );
  const sharedByMost = (prefix: string): boolean =>
    students.filter(({ student }) => student.startsWith(prefix)).length * 2 > students.length;
  const ranked = groupBy(votes, String).sort(
    (a, b) => b[1].length - a[1].length || a[0].length - b[0].length,
  );
  return ranked.map(([prefix]) => prefix).find(sharedByMost) ?? '';
}

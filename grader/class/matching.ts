import { groupBy } from '../report/layout';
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

/**
 * For each student, the indices of the rows that may be theirs. An LMS's own id is trusted alone
 * where the gradebook is from the same LMS; names are tried only where it is not.
 */
export function matchRows(
  students: readonly Identity[],
  header: readonly string[],
  rows: readonly (readonly string[])[],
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

  const byCanvasId = indexBy((row) => [cell(row, 'id')]);
  // The word in "Participant 123" is translated, so the number is taken with the full name.
  const byParticipant = indexBy((row) => {
    const id = /^\D+(\d+)$/.exec((cell(row, 'identifier') || row[0]).trim())?.[1];
    return id === undefined
      ? []
      : header.includes('identifier')
        ? [id]
        : row.map((name) => `${id} ${name}`);
  });
  const byName = indexBy((row) => [
    ...IDENTITY_COLUMNS.map((key) => cell(row, key)),
    cell(row, 'email', 'emailaddress').split('@')[0],
    cell(row, 'student', 'name', 'fullname').split(',').reverse().join(' '),
    `${cell(row, 'firstname')} ${cell(row, 'lastname', 'surname')}`,
  ]);

  const prefix = clonePrefix(students, (name) => byName(name).length > 0);
  const firstHit = (...tries: number[][]): number[] => tries.find((hits) => hits.length > 0) ?? [];
  return students.map(({ student, account }) => {
    if (account?.lms === 'canvas') {
      return header.includes('sisuserid') || header.includes('id')
        ? byCanvasId(account.id)
        : firstHit(byName(student), byName(account.name));
    }
    if (account?.lms === 'moodle') {
      return header.includes('identifier')
        ? byParticipant(account.id)
        : firstHit(
            byParticipant(`${account.id} ${account.name}`),
            byName(student),
            byName(account.name),
          );
    }
    return firstHit(
      byName(student),
      student.startsWith(prefix) ? byName(student.slice(prefix.length)) : [],
    );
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

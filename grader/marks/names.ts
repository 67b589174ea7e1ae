import { groupBy } from '../collections/groupBy';
import { Identity } from '../download/upload';
import { Owner } from '../gradebook/Gradebook';
import { RowMistake } from '../table/RowMistake';
import { nameKey } from '../table/table';

/**
 * Finds the submission that a name in one of the staff's files means. Undefined if there is none.
 */
export type FindStudent = (name: string) => string | undefined;

/** A name as in grades.csv is always enough. So is an id, a login or a name that only one has. */
export function studentFinder(students: readonly Identity[]): FindStudent {
  const exact = new Set(students.map(({ student }) => student));
  const aliases = students.flatMap(({ student, formerNames = [], people }) =>
    [
      student,
      ...formerNames,
      ...people.flatMap(({ systemId, logins = [], name }) => [systemId, name, ...logins]),
    ].flatMap((alias) => (alias ? [{ key: nameKey(alias), student }] : [])),
  );
  const byAlias = new Map(groupBy(aliases, ({ key }) => key));
  return (name) => {
    if (name === '') {
      throw new RowMistake('it names no student');
    }
    const found = exact.has(name)
      ? [name]
      : [...new Set(byAlias.get(nameKey(name))?.map(({ student }) => student))];
    if (found.length > 1) {
      throw new RowMistake(`"${name}" could be ${found.join(' or ')}`);
    }
    return found[0];
  };
}

/**
 * Like `studentFinder`, for a row that changes a mark or a date, with two differences:
 * - It also knows the gradebook's names. Each one that it uses is added to `aliases`, so that the
 *   row still works in a later run that is given no gradebook.
 * - It refuses the name of one member of a group, since the row would affect the whole group.
 */
export function ownerFinder(
  students: readonly Identity[],
  inGradebook: ((name: string) => Owner | undefined) | undefined,
  aliases: Record<string, string>,
): FindStudent {
  const find = studentFinder(students);
  const groups = new Set(
    students.filter(({ people }) => people.length > 1).map(({ student }) => student),
  );
  return (name) => {
    const direct = find(name);
    const owner =
      direct === undefined
        ? inGradebook?.(name)
        : { student: direct, isShared: groups.has(direct) && direct !== name };
    if (owner?.isShared) {
      throw new RowMistake(
        `${name} is one of a group, which has one mark. Name it as "${owner.student}"`,
      );
    }
    if (direct === undefined && owner !== undefined) {
      aliases[name] = owner.student;
    }
    return owner?.student ?? (Object.hasOwn(aliases, name) ? find(aliases[name]) : undefined);
  };
}

/** The sheets in a marks folder by which staff settle what a download leaves open. */
import { DateTime } from 'luxon';
import { groupBy } from '../collections/groupBy';
import { readWrittenTime } from '../download/times';
import { Groups } from '../gradebook/matching';
import { RowMistake } from '../table/RowMistake';
import { readSheet } from '../table/sheet';
import { nameKey } from '../table/table';
import { FindStudent } from './names';

export interface Choice {
  /** A student as in grades.csv, or a folder of the download. */
  readonly student: string;
  readonly folder: string | undefined;
  readonly branch: string | undefined;
}

export interface Extension {
  readonly due: DateTime | undefined;

  /** When the work was handed in, where the download does not say. */
  readonly submitted: DateTime | undefined;
}

/** Hears of a row that names nobody in the download, as a withdrawn student's does. */
export type OnUnknown = (name: string) => void;

export function loadChoices(file: string): Choice[] {
  const columns = { student: ['student'], folder: ['folder'], branch: ['branch'] };
  const seen = new Set<string>();
  return readSheet(file, { columns, required: ['student'] }, ({ student, folder, branch }) => {
    requireFirst(student, seen);
    if (student === '' || folder + branch === '') {
      throw new RowMistake('give a student, and a folder or a branch');
    }
    return {
      student,
      folder: folder.replaceAll('\\', '/') || undefined,
      branch: branch || undefined,
    };
  });
}

export function loadGroups(file: string, find: FindStudent, onUnknown: OnUnknown): Groups {
  const columns = {
    group: ['group', 'groupname', 'team'],
    member: ['member', 'student', 'username'],
  };
  const rows = readSheet(file, { columns, required: ['group', 'member'] }, ({ group, member }) => {
    if (member === '') {
      throw new RowMistake('give a member, as the gradebook names them');
    }
    return { student: find(group) ?? onUnknown(group), member };
  });
  return new Map(
    groupBy(rows, ({ student }) => student).flatMap(([student, all]) =>
      student ? [[student, all.map(({ member }) => member)] as const] : [],
    ),
  );
}

/** A pair of team and student for each row. Work within a team is not reported as copied. */
export function loadPartners(
  file: string,
  find: FindStudent,
  onUnknown: OnUnknown,
): (readonly [string, string])[] {
  const columns = { team: ['team', 'group', 'groupname'], student: ['student', 'member'] };
  const rows = readSheet(file, { columns, required: ['team', 'student'] }, (row) => {
    if (row.team === '') {
      throw new RowMistake('give a team');
    }
    const student = find(row.student) ?? onUnknown(row.student);
    return student ? [[nameKey(row.team), student] as const] : [];
  });
  return rows.flat();
}

export function loadExtensions(
  file: string,
  deadline: DateTime | undefined,
  find: FindStudent,
  onUnknown: OnUnknown,
): Map<string, Extension> {
  const columns = { student: ['student'], due: ['due', 'deadline'], submitted: ['submitted'] };
  const seen = new Set<string>();
  const timeIn = (cell: string): DateTime | undefined => {
    const text =
      readWrittenTime(cell) ?? cell.replace(/^'/, '').replace(' ', 'T').replaceAll('/', '-');
    const time = DateTime.fromISO(text, { zone: deadline?.zone });
    // 2/9/2027 is two different days, and a day alone has no last minute.
    if (cell !== '' && !(time.isValid && /\d:\d\d/.test(cell))) {
      throw new RowMistake(
        `write "${cell}" as in 2027-02-11T23:59:59, with the year first and the time`,
      );
    }
    return cell === '' ? undefined : time;
  };
  const rows = readSheet(file, { columns, required: ['student'] }, (row) => {
    const student = find(row.student) ?? onUnknown(row.student);
    requireFirst(student ?? row.student, seen);
    if (deadline === undefined || row.due + row.submitted === '') {
      throw new RowMistake(
        deadline ? 'give a new date under "due"' : 'there is no deadline to move. Give --due',
      );
    }
    const extension = { due: timeIn(row.due), submitted: timeIn(row.submitted) };
    return student ? [[student, extension] as const] : [];
  });
  return new Map(rows.flat());
}

function requireFirst(student: string, seen: Set<string>): void {
  if (seen.has(student)) {
    throw new RowMistake(`${student} has an earlier row`);
  }
  seen.add(student);
}

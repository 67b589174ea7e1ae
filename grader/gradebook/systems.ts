/** Tells the systems' exports apart by their structure, since their headings may be translated. */
import { headerKey } from '../table/table';
import { toNumber } from '../table/toNumber';

type Cells = readonly string[];

/** The header, and the rows below it that hold anything. */
export interface Grid {
  readonly headings: Cells;
  readonly rows: readonly string[][];
}

export interface System {
  readonly name: 'canvas' | 'moodle' | 'blackboard' | 'brightspace' | 'roster';

  /** The columns that can hold marks, each with the name of its assignment. */
  readonly assignments: ReadonlyMap<number, string>;
  isStudent(row: Cells): boolean;

  /** As the file writes it. Empty where it states none. */
  maximum(row: Cells, column: number): string;

  /** Whether the export itself says that a column takes words, or anything but points. */
  takesWords(column: number): boolean;

  /** Columns whose heading may not say what they are. */
  readonly idColumn?: number;
  readonly usernameColumn?: number;
  readonly nameColumns?: readonly number[];

  /** The one column that it is, where the system exports only this assignment. */
  readonly gradeColumn?: number;

  /** Where a new column goes, and its heading. Undefined if the system would not take one. */
  newColumn?(title: string): { at: number; heading: string };
}

/**
 * Moodle's "Participant 123", in any language. Usernames such as s1 have neither its capital nor
 * its length.
 */
const PARTICIPANT = /^(?![A-Z]+\d)\P{Ll}[\p{L}\p{M}/:*. ]{2,}\d+$/u;

const CANVAS_ASSIGNMENT = / \(\d+\)$/;
const BLACKBOARD_ASSIGNMENT = /^(.*?) ?\[(.*)\] ?\|\d+$/;

export function systemOf(grid: Grid): System | undefined {
  return canvas(grid) ?? blackboard(grid) ?? brightspace(grid) ?? moodle(grid);
}

export function roster({ headings }: Grid): System {
  const keys = headings.map(headerKey);
  return {
    name: 'roster',
    assignments: new Map(headings.entries()),
    isStudent: () => true,
    maximum: (row) => row[keys.indexOf('pointsavailable')] ?? '',
    takesWords: () => false,
    newColumn: (heading) => ({ at: headings.length, heading }),
  };
}

function canvas({ headings, rows }: Grid): System | undefined {
  const keys = headings.map(headerKey);
  const isId = (cell = ''): boolean => /^'?\d+(\.0)?$/.test(cell.trim());
  const numbered = headings.findIndex((heading) => CANVAS_ASSIGNMENT.test(heading.trim()));
  const idColumn = keys.includes('id')
    ? keys.indexOf('id')
    : (rows.at(-1)?.slice(0, 3).findIndex(isId) ?? -1);
  const aboutColumns = rows.slice(0, 2).filter((row) => !row[idColumn]?.trim());
  const isInEnglish =
    ['sisuserid', 'sisloginid'].some((key) => keys.includes(key)) ||
    (keys.includes('student') && keys.includes('section'));
  if (
    idColumn === -1 ||
    (!(keys.includes('id') && isInEnglish) && !(numbered > idColumn && aboutColumns.length > 0))
  ) {
    return undefined;
  }
  const lastIdentity = keys.findLastIndex((key) =>
    /^(student|id|section|sis.*id|(last|first)name)$/.test(key),
  );
  const first = keys.includes('section') || numbered === -1 ? lastIdentity + 1 : numbered;
  const maximum = (column: number): string => aboutColumns.at(-1)?.[column]?.trim() ?? '';
  const assignments = [...headings.entries()]
    .filter(([column]) => column >= first && !maximum(column).startsWith('('))
    .map(([column, heading]) => [column, heading.trim().replace(CANVAS_ASSIGNMENT, '')] as const);
  return {
    name: 'canvas',
    assignments: new Map(assignments),
    isStudent: (row) => isId(row[idColumn]),
    maximum: (_row, column) => maximum(column),
    takesWords: () => false,
    idColumn,
    nameColumns: idColumn === 0 ? [1] : [...keys.keys()].slice(0, idColumn),
  };
}

function blackboard({ headings }: Grid): System | undefined {
  const parts = headings.map((heading) => BLACKBOARD_ASSIGNMENT.exec(heading.trim()));
  const assignments = parts.flatMap((each, column) => (each ? [[column, each[1]] as const] : []));
  const named = headings.map(headerKey).indexOf('username');
  return assignments.length === 0
    ? undefined
    : {
        name: 'blackboard',
        assignments: new Map(assignments),
        isStudent: () => true,
        maximum: (_row, column) => /\d+([.,]\d+)?/.exec(parts[column]![2])?.[0] ?? '',
        takesWords: (column) => /letter|text|complete|percent/i.test(parts[column]![2]),
        usernameColumn: named === -1 ? 2 : named,
        nameColumns: named === -1 ? [0, 1] : undefined,
      };
}

function brightspace({ headings, rows }: Grid): System | undefined {
  const last = headings.length - 1;
  const nameOf = (heading: string): string =>
    heading.replace(/ (Points Grade|Grade Symbol|Text Grade)?( ?<.*>)?$/i, '');
  return rows.length === 0 || !rows.every((row) => row[last]?.trim() === '#')
    ? undefined
    : {
        name: 'brightspace',
        assignments: new Map(
          headings.slice(0, last).map((heading, column) => [column, nameOf(heading)]),
        ),
        isStudent: () => true,
        maximum: (_row, column) =>
          /<[^>]*?:(\d+([.,]\d+)?)/.exec(headings[column] ?? '')?.[1] ?? '',
        takesWords: (column) =>
          /Grade Symbol|Text Grade|<(Selectbox|PassFail|Text)/i.test(headings[column]),
        newColumn: (title) => ({ at: last, heading: `${title} Points Grade` }),
      };
}

function moodle({ headings, rows }: Grid): System | undefined {
  const keys = headings.map(headerKey);
  const idColumn = Math.max(0, keys.indexOf('identifier'));
  const identifiers = rows.map((row) => row[idColumn]?.trim() ?? '');
  const words = new Set(identifiers.map((cell) => cell.replace(/\d+$/, '')));
  if (keys.length < 3 || words.size !== 1 || !identifiers.every((cell) => PARTICIPANT.test(cell))) {
    return undefined;
  }
  // The maximum, or else the words of the scale, stands straight after the grade, and is the same
  // for all.
  const maximumColumn = (column: number): number =>
    keys.includes('maximumgrade') ? keys.indexOf('maximumgrade') : column + 1;
  const isMaximum = (column: number): boolean =>
    rows.every((row) => row[column] === rows[0][column]) &&
    /^\d+[.,]\d+$|\n/.test(rows[0][column] ?? '');
  const byPlace = [...keys.keys()].filter((column) => column > idColumn && isMaximum(column + 1));
  return {
    name: 'moodle',
    assignments: new Map(headings.entries()),
    isStudent: () => true,
    maximum: (row, column) => row[maximumColumn(column)] ?? '',
    takesWords: (column) =>
      keys.includes('scale') || Number.isNaN(toNumber(rows[0][maximumColumn(column)] || '0')),
    idColumn,
    nameColumns: [keys.includes('fullname') ? keys.indexOf('fullname') : idColumn + 1],
    gradeColumn: keys.includes('grade')
      ? keys.indexOf('grade')
      : byPlace.length === 1
        ? byPlace[0]
        : undefined,
  };
}

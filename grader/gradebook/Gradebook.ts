import { Identity } from '../download/upload';
import { UsageError } from '../lab/UsageError';
import { bodyOf, formatTable, headerKey, readTable, Table } from '../table/table';
import { toNumber } from '../table/toNumber';
import { byAnyName, Groups, Match, matchRows } from './matching';
import { IDENTITY_HEADINGS, RowFinder } from './RowFinder';
import { HeldScore, scaled } from './scale';
import { Grid, roster, System, systemOf } from './systems';
import { asComment, isReplaceable, Timing, timingIn, worksheetColumns } from './worksheet';

export interface Mark extends Identity {
  /** Out of `maxScore`; or why a human has to look before any cell is filled. */
  readonly mark: number | { readonly withheld: string };
  readonly maxScore: number;
  readonly feedback: string;
}

export interface Owner {
  readonly student: string;
  readonly isShared: boolean;
}

/** What an export says of one submission. */
export interface Listing extends Pick<Match, 'doubts'> {
  readonly section: string;

  /** The scores that its cells hold already. A group has several cells. */
  readonly held: readonly HeldScore[];
}

/** The copy, and what a TA should know of it. Each list has lines that start with a name. */
export interface Filled {
  readonly text: string;
  readonly column: string;
  readonly count: number;

  /** The gradebook's own maximum, where the scores had to be scaled to it. */
  readonly scaledTo: number | null;
  readonly replaced: readonly string[];
  readonly kept: readonly string[];
  readonly withheld: readonly string[];
  readonly unclear: readonly string[];
  readonly withoutRow: readonly string[];
  readonly withoutSubmission: readonly string[];
}

/** The part of `Filled` that grows as the cells are filled. */
interface Tally {
  count: number;
  scaledTo: number | null;
  readonly replaced: string[];
  readonly kept: string[];
}

/** What systems put in a cell that nobody has marked yet. */
const UNMARKED = /^(-?|needs (grading|marking).*|in progress.*)$/i;

/** A letter grade, or Canvas's word for a pass or a fail. */
const ON_A_SCALE = /^([A-F][+-]?|(in)?complete|pass|fail)$/i;

/** The teacher's own export, of which one column is filled in. */
export class Gradebook {
  private readonly table: Table;
  private readonly grid: Grid;
  private readonly system: System;
  private readonly finder: RowFinder;
  private readonly column: number;

  /** Reads the file and picks the column, so that a mistake shows before any marking is done. */
  public constructor(
    private readonly file: string,
    title: string,
    wanted: string | undefined,
    lastFilled?: string,
  ) {
    const table = readTable(
      file,
      (keys, headings, rows) =>
        keys.some((key) => IDENTITY_HEADINGS.includes(key)) ||
        systemOf({ headings, rows }) !== undefined,
    );
    if (table === undefined) {
      throw new UsageError(
        `${file} has no header row that says who each row is, with a column ` +
          'such as Student, ID, Identifier, username or email.',
      );
    }
    this.table = table;
    const all = {
      headings: table.rows[table.headerIndex],
      rows: bodyOf(table).map(({ cells }) => cells),
    };
    this.system = systemOf(all) ?? roster(all);
    this.grid = { ...all, rows: all.rows.filter(this.system.isStudent) };
    this.finder = new RowFinder(this.grid, this.system);
    this.column = this.chooseColumn(title, wanted, lastFilled);
  }

  /** Of the column that is filled. */
  public heading(): string {
    return this.grid.headings[this.column];
  }

  /** What a worksheet says of each submission: when it came, and whether it had an extension. */
  public timings(students: readonly Identity[], groups: Groups): Record<string, Timing> {
    const columns = worksheetColumns(this.grid, this.column);
    const matches = this.system.name === 'moodle' ? matchRows(students, groups, this.finder) : [];
    return Object.fromEntries(
      [...matches]
        .filter(([, { rows }]) => rows.length > 0)
        .map(([student, { rows }]) => [student, timingIn(this.grid.rows[rows[0]], columns)]),
    );
  }

  public listings(students: readonly Identity[], groups: Groups): Map<string, Listing> {
    const section = this.grid.headings.map(headerKey).indexOf('section');
    return new Map(
      [...matchRows(students, groups, this.finder)].map(([student, { rows, doubts }]) => [
        student,
        {
          section: this.grid.rows[rows[0]]?.[section] ?? '',
          doubts,
          held: rows.flatMap((row) => this.heldIn(row)),
        },
      ]),
    );
  }

  /** Returns a function that finds the submission of whoever this gradebook knows by a name. */
  public owners(
    students: readonly Identity[],
    groups: Groups,
  ): (name: string) => Owner | undefined {
    const matches = [...matchRows(students, groups, this.finder)];
    return (name) => {
      const found = byAnyName(name, this.finder).rows;
      const [student, match] =
        matches.find(([, { rows }]) => found.length === 1 && rows.includes(found[0])) ?? [];
      return student === undefined ? undefined : { student, isShared: match!.rows.length > 1 };
    };
  }

  public fill(marks: readonly Mark[], groups: Groups = new Map()): Filled {
    const matches = matchRows(marks, groups, this.finder);
    const comments =
      this.system.name === 'moodle' ? worksheetColumns(this.grid, this.column).comments : -1;
    const tally: Tally = { count: 0, scaledTo: null, replaced: [], kept: [] };

    for (const { student, formerNames, mark, maxScore, feedback } of marks) {
      if (typeof mark !== 'number') {
        continue;
      }
      for (const row of matches.get(student)!.rows) {
        const cells = this.grid.rows[row];
        const isFilled = this.fillScore(cells, { student, mark, maxScore }, tally);
        if (isFilled && comments !== -1) {
          fillComment(cells, comments, { student, formerNames, feedback }, tally);
        }
      }
    }
    return {
      text: this.format(),
      column: this.heading(),
      ...tally,
      ...this.leftOver(marks, matches),
    };
  }

  private heldIn(row: number): HeldScore[] {
    const cells = this.grid.rows[row];
    const points = toNumber(cells[this.column] ?? '');
    const outOf = toNumber(this.system.maximum(cells, this.column)) || null;
    return Number.isNaN(points) ? [] : [{ points, outOf }];
  }

  /** Returns false, and leaves the cell as it is, if it holds the staff's own words. */
  private fillScore(
    cells: string[],
    { student, mark, maxScore }: { student: string; mark: number; maxScore: number },
    tally: Tally,
  ): boolean {
    const old = cells[this.column]?.trim() ?? '';
    const isMarked = !UNMARKED.test(old);
    if (isMarked && Number.isNaN(toNumber(old))) {
      tally.kept.push(`${student}: ${old}`);
      return false;
    }
    const maximum = this.system.maximum(cells, this.column);
    const scale = toNumber(maximum) || maxScore;
    const points = scaled(mark, maxScore, scale);
    if (isMarked && toNumber(old) !== points) {
      tally.replaced.push(`${student}: ${old} -> ${points}`);
    }
    if (scale !== maxScore) {
      tally.scaledTo = scale;
    }
    const decimalSign = maximum.includes(',') ? ',' : '.';
    cells[this.column] = String(points).replace('.', decimalSign);
    tally.count++;
    return true;
  }

  private leftOver(
    marks: readonly Mark[],
    matches: ReadonlyMap<string, Match>,
  ): Pick<Filled, 'withheld' | 'unclear' | 'withoutRow' | 'withoutSubmission'> {
    const owned = new Set(
      [...matches.values()].flatMap(({ rows, disputed }) => [...rows, ...disputed]),
    );
    return {
      withheld: marks.flatMap(({ student, mark }) =>
        typeof mark === 'number' ? [] : `${student}: ${mark.withheld}`,
      ),
      unclear: [...matches].flatMap(([student, { doubts }]) =>
        doubts.map((doubt) => `${student}: ${doubt}`),
      ),
      withoutRow: [...matches]
        .filter(([, { rows, doubts }]) => rows.length + doubts.length === 0)
        .map(([student]) => student),
      withoutSubmission: [...this.grid.rows.keys()]
        .filter((row) => !owned.has(row))
        .map((row) => this.finder.labelOf(row)),
    };
  }

  /** Canvas takes any cell that differs from its own as a change, so other columns are left out. */
  private format(): string {
    const [firstAssignment] = this.system.assignments.keys();
    const isKept = (_cell: string, column: number): boolean =>
      this.system.name !== 'canvas' || column < firstAssignment || column === this.column;
    return formatTable({
      ...this.table,
      rows: this.table.rows.map((cells) => cells.filter(isKept)),
    });
  }

  private chooseColumn(title: string, wanted?: string, lastFilled?: string): number {
    const { assignments, gradeColumn, newColumn } = this.system;
    const called = (name: string): number[] =>
      [...assignments]
        .filter(([column, own]) =>
          [own, this.grid.headings[column]].map(headerKey).includes(headerKey(name)),
        )
        .map(([column]) => column);

    let found =
      wanted === undefined && gradeColumn !== undefined ? [gradeColumn] : called(wanted ?? title);
    if (found.length === 0 && wanted === undefined && lastFilled !== undefined) {
      // It may have been taken for being empty, which it no longer is.
      found = called(lastFilled);
    }
    if (found.length === 0 && wanted === undefined) {
      // A column that was not named is taken only if it is empty, so no other mark is overwritten.
      const likely = newColumn
        ? ['score', 'grade', 'points_awarded'].flatMap(called)
        : [...assignments.keys()];
      found = likely.filter((column) => likely.length === 1 && this.cellsIn(column).length === 0);
    }
    if (found.length === 0 && newColumn !== undefined) {
      const { at, heading } = newColumn(wanted ?? title);
      [this.grid.headings as string[], ...this.grid.rows].forEach((cells, i) => {
        cells.push(...Array(Math.max(0, at - cells.length)).fill(''));
        cells.splice(at, 0, i === 0 ? heading : '');
      });
      return at;
    }
    if (found.length !== 1) {
      const choices = [...assignments.keys()].map((column) => `"${this.grid.headings[column]}"`);
      throw new UsageError(
        `Say with --column which column of ${this.file} to fill: ${choices.join(', ')}.`,
      );
    }
    return this.requirePoints(found[0]);
  }

  private requirePoints(column: number): number {
    const cells = this.cellsIn(column);
    const holdsWords =
      cells.some((cell) => ON_A_SCALE.test(cell)) &&
      cells.every((cell) => Number.isNaN(toNumber(cell)));
    if (holdsWords || this.system.takesWords(column)) {
      throw new UsageError(
        `"${this.grid.headings[column]}" in ${this.file} is marked on a scale of words, and ` +
          'labkit gives points. Set the assignment to points, and export again.',
      );
    }
    return column;
  }

  private cellsIn(column: number): string[] {
    return this.grid.rows
      .map((row) => row[column]?.trim() ?? '')
      .filter((cell) => !UNMARKED.test(cell));
  }
}

function fillComment(
  cells: string[],
  column: number,
  { student, formerNames = [], feedback }: Pick<Mark, 'student' | 'formerNames' | 'feedback'>,
  tally: Tally,
): void {
  const heading = feedback.slice(0, feedback.indexOf(':'));
  const headings = [heading, ...formerNames.map((name) => heading.replace(student, () => name))];
  if (headings.some((each) => isReplaceable(cells[column] ?? '', each))) {
    cells[column] = asComment(feedback);
  } else {
    tally.kept.push(`${student}: the feedback comment`);
  }
}

import { groupBy } from '../collections/groupBy';
import { UsageError } from '../lab/UsageError';
import { IDENTITY_COLUMNS, lmsOf, matchRows } from './matching';
import { Row } from './rows';
import { bodyOf, formatTable, headerKey, nameKey, readTable, Table } from './table';

export interface Filled {
  readonly text: string;
  readonly column: string;
  readonly count: number;

  /** The gradebook's own maximum, where the scores had to be scaled to it. */
  readonly scaledTo: number | null;

  /** Cells that held another value, as `student: old -> new`. */
  readonly replaced: readonly string[];

  /** Submissions that nobody has read: the grader failed, or an archive was refused. */
  readonly unread: readonly string[];
  readonly withoutSubmission: readonly string[];
  readonly withoutRow: readonly string[];

  /** Submissions that fit several rows, or share their row with another. None is filled in. */
  readonly ambiguous: readonly string[];
}

/** The teacher's own export, of which one column is filled in. */
export class Gradebook {
  private readonly table: Table;
  private readonly header: readonly string[];
  private readonly studentRows: string[][];
  private readonly lms: ReturnType<typeof lmsOf>;
  private readonly column: number;

  /** Reads the file and picks the column, so that a mistake shows before any marking is done. */
  public constructor(
    private readonly file: string,
    title: string,
    wanted: string | undefined,
  ) {
    const table = readTable(file, (keys) =>
      keys.some(
        (key) => IDENTITY_COLUMNS.includes(key) || key === headerKey(wanted ?? 'firstname'),
      ),
    );
    if (table === undefined) {
      throw new UsageError(
        `${file} has no header row that says who each row is, with a column ` +
          'such as Student, ID, Identifier, username or email.',
      );
    }
    this.table = table;
    this.header = table.rows[table.headerIndex].map(headerKey);
    this.studentRows = bodyOf(table)
      .map(({ cells }) => cells)
      .filter((cells) => !isPointsPossible(cells) && this.labelOf(cells) !== '');
    this.lms = lmsOf(this.header, this.studentRows);
    this.column = this.chooseColumn(title, wanted);
  }

  public fill(marks: readonly Row[]): Filled {
    const rows = this.studentRows;
    const matches = matchRows(marks, this.header, rows);
    const claims = new Map(groupBy(matches.flat(), String));
    const isClear = (found: readonly number[]): boolean =>
      found.length === 1 && claims.get(String(found[0]))!.length === 1;

    const replaced: string[] = [];
    let count = 0;
    let scaledTo: number | null = null;
    marks.forEach((row, i) => {
      if (isRead(row) && isClear(matches[i])) {
        const cells = rows[matches[i][0]];
        const { score, maxScore } = row.result;
        const most = this.maximumFor(cells);
        const scale = toNumber(most) || maxScore;
        const mark = Math.round((score! / maxScore) * scale * 100) / 100;
        const old = cells[this.column]?.trim() ?? '';
        if (old !== '' && toNumber(old) !== mark) {
          replaced.push(`${row.student}: ${old} -> ${mark}`);
        }
        cells[this.column] = String(mark).replace('.', most.includes(',') ? ',' : '.');
        scaledTo = scale === maxScore ? scaledTo : scale;
        count++;
      }
    });

    const studentsWhere = (test: (found: number[]) => boolean): string[] =>
      marks.filter((_, i) => test(matches[i])).map(({ student }) => student);
    return {
      text: formatTable(this.table),
      column: this.table.rows[this.table.headerIndex][this.column],
      count,
      scaledTo,
      replaced,
      unread: marks.filter((row) => !isRead(row)).map(({ student }) => student),
      withoutSubmission: rows
        .filter((_, i) => !claims.has(String(i)))
        .map((cells) => this.labelOf(cells)),
      withoutRow: studentsWhere((found) => found.length === 0),
      ambiguous: studentsWhere((found) => found.length > 0 && !isClear(found)),
    };
  }

  private maximumFor(cells: readonly string[]): string {
    if (this.lms !== 'moodle') {
      return this.pointsPossible(this.column);
    }
    // In any language, a worksheet has the maximum straight after the grade.
    const column = this.header.indexOf('maximumgrade');
    return cells[column === -1 ? this.column + 1 : column] ?? '';
  }

  private pointsPossible(column: number): string {
    return this.table.rows.find(isPointsPossible)?.[column] ?? '';
  }

  private labelOf(cells: readonly string[]): string {
    const named = IDENTITY_COLUMNS.map((key) => cells[this.header.indexOf(key)]);
    return [...named, cells[0]].find((cell) => cell?.trim())?.trim() ?? '';
  }

  private chooseColumn(title: string, wanted: string | undefined): number {
    const headings = this.table.rows[this.table.headerIndex];
    const [isMoodle, isCanvas] = [this.lms === 'moodle', this.lms === 'canvas'];
    const assignments = [...headings.keys()]
      .slice(this.header.indexOf('section') + 1)
      .filter((column) => !this.pointsPossible(column).includes('read only'));

    let found = this.columnsCalled(wanted ?? (isMoodle ? 'Grade' : title));
    if (found.length === 0 && wanted === undefined && !isMoodle) {
      // A column that was not named is taken only if it is empty, so no other mark is overwritten.
      const likely = isCanvas
        ? assignments
        : ['score', 'grade'].flatMap((name) => this.columnsCalled(name));
      found = likely.length === 1 ? likely.filter((column) => this.isEmpty(column)) : [];
    }
    if (found.length === 1) {
      return found[0];
    }
    if (found.length > 1 || isMoodle || isCanvas) {
      const choices = assignments.map((column) => `"${headings[column]}"`).join(', ');
      throw new UsageError(`Say with --column which column of ${this.file} to fill: ${choices}.`);
    }
    return this.addColumn(wanted ?? title);
  }

  private columnsCalled(name: string): number[] {
    // Canvas puts the assignment's id after its name.
    const withoutId = (key: string): string => key.replace(/\(\d+\)$/, '');
    return [...this.header.keys()].filter((column) =>
      [this.header[column], withoutId(this.header[column])].includes(headerKey(name)),
    );
  }

  private isEmpty(column: number): boolean {
    return this.studentRows.every((cells) => !cells[column]?.trim());
  }

  private addColumn(name: string): number {
    const rows = [
      this.table.rows[this.table.headerIndex],
      ...bodyOf(this.table).map(({ cells }) => cells),
    ];
    const column = rows.reduce((most, cells) => Math.max(most, cells.length), 0);
    rows.forEach((cells, i) => (cells[column] = i === 0 ? name : ''));
    return column;
  }
}

function isPointsPossible(cells: readonly string[]): boolean {
  return cells.some((cell) => nameKey(cell) === 'points possible');
}

function isRead({ result, override }: Row): boolean {
  return result.score !== null && (result.problem?.reason !== 'refused' || override !== null);
}

function toNumber(cell: string): number {
  return Number(cell.replace(',', '.'));
}

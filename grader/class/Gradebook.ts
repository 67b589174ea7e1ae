import { UsageError } from '../lab/UsageError';
import { groupBy } from '../report/layout';
import { IDENTITY_COLUMNS, matchRows } from './matching';
import { Row } from './rows';
import { bodyOf, formatTable, headerKey, nameKey, readTable, Table } from './table';

export interface Filled {
  readonly text: string;
  readonly column: string;
  readonly count: number;

  /** The gradebook's own maximum, where the scores had to be scaled to it. */
  readonly scaledTo: number | null;
  readonly withoutSubmission: readonly string[];
  readonly withoutRow: readonly string[];

  /** Submissions that fit several rows, or share their row with another. None is filled in. */
  readonly ambiguous: readonly string[];
}

/** The teacher's own export, of which one column is filled in. */
export class Gradebook {
  private readonly table: Table;
  private readonly header: readonly string[];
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
    this.column = this.chooseColumn(title, wanted);
  }

  public fill(marks: readonly Row[]): Filled {
    const body = bodyOf(this.table).map(({ cells }) => cells);
    const pointsPossible = body.find(isPointsPossible);
    const rows = body.filter((cells) => cells !== pointsPossible && this.labelOf(cells) !== '');
    const matches = matchRows(marks, this.header, rows);
    const claims = new Map(groupBy(matches.flat(), String));
    const isClear = (found: readonly number[]): boolean =>
      found.length === 1 && claims.get(String(found[0]))!.length === 1;

    let count = 0;
    let scaledTo: number | null = null;
    marks.forEach(({ result: { score, maxScore } }, i) => {
      if (score !== null && isClear(matches[i])) {
        const cells = rows[matches[i][0]];
        const most =
          pointsPossible?.[this.column] ?? cells[this.header.indexOf('maximumgrade')] ?? '';
        const scale = Number(most.replace(',', '.')) || maxScore;
        const mark = String(Math.round((score / maxScore) * scale * 100) / 100);
        cells[this.column] = most.includes(',') ? mark.replace('.', ',') : mark;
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
      withoutSubmission: rows
        .filter((_, i) => !claims.has(String(i)))
        .map((cells) => this.labelOf(cells)),
      withoutRow: studentsWhere((found) => found.length === 0),
      ambiguous: studentsWhere((found) => found.length > 0 && !isClear(found)),
    };
  }

  private labelOf(cells: readonly string[]): string {
    const named = IDENTITY_COLUMNS.map((key) => cells[this.header.indexOf(key)]);
    return [...named, cells[0]].find((cell) => cell?.trim())?.trim() ?? '';
  }

  private chooseColumn(title: string, wanted: string | undefined): number {
    const headings = this.table.rows[this.table.headerIndex];
    const isMoodle = this.header.includes('identifier');
    const isCanvas = this.header.includes('sisloginid');
    const assignments = [...headings.keys()].slice(this.header.indexOf('section') + 1);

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
    return bodyOf(this.table).every(
      ({ cells }) => isPointsPossible(cells) || !cells[column]?.trim(),
    );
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

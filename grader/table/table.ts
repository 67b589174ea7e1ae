import Papa from 'papaparse';
import { readBytes, readText } from '../lab/files';
import { UsageError } from '../lab/UsageError';

/** A CSV file, with all that it takes to write it back as it was. */
export interface Table {
  readonly rows: string[][];

  /** Which row is the header. Titles and empty rows may come before it. */
  readonly headerIndex: number;
  readonly delimiter: string;
  readonly newline: string;
  readonly hasByteOrderMark: boolean;
}

export const BYTE_ORDER_MARK = '\uFEFF';

/** How far down a header is looked for, below titles and empty rows. */
const MOST_ROWS_ABOVE = 20;

const DELIMITERS = [',', ';', '\t', '|'];

/** Undefined if no row, under any separator, is a header. Its cells come to `isHeader` as keys. */
export function readTable(
  file: string,
  isHeader: (keys: string[], cells: string[], below: string[][]) => boolean,
): Table | undefined {
  const saved = readText(file);
  const newline = /\r\n?|\n/.exec(saved)?.[0] ?? '\n';
  // A file that was edited on two systems has both kinds of line end. Those inside quotes are data.
  const text = saved.replace(/("[^"]*")|\r\n?/g, (_match, quoted) => quoted ?? '\n');
  const [best] = DELIMITERS.map((delimiter) => {
    const { data: rows, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    const widest = rows
      .slice(0, MOST_ROWS_ABOVE)
      .reduce((most, row) => Math.max(most, filledCells(row)), 0);
    // A title such as "Student" is no header if the rows below it have more cells.
    const below = (index: number): string[][] =>
      rows.slice(index + 1).filter((row) => filledCells(row) > 0);
    const headerIndex = rows
      .slice(0, MOST_ROWS_ABOVE)
      .findIndex(
        (row, i) =>
          filledCells(row) >= Math.min(2, widest) && isHeader(row.map(headerKey), row, below(i)),
      );
    return { rows, errors, headerIndex, delimiter, newline };
  })
    .filter(({ headerIndex }) => headerIndex !== -1)
    .sort((a, b) => b.rows[b.headerIndex].length - a.rows[a.headerIndex].length);
  if (best?.errors.length) {
    throw new UsageError(`${file}, row ${best.errors[0].row! + 1}: ${best.errors[0].message}.`);
  }
  return (
    best && {
      ...best,
      hasByteOrderMark: readBytes(file).toString('utf8', 0, 3) === BYTE_ORDER_MARK,
    }
  );
}

export function formatTable({ rows, delimiter, newline, hasByteOrderMark }: Table): string {
  return (hasByteOrderMark ? BYTE_ORDER_MARK : '') + Papa.unparse(rows, { delimiter, newline });
}

/** The rows below the header that hold anything, with their numbers in a spreadsheet. */
export function bodyOf({ rows, headerIndex }: Table): { cells: string[]; number: number }[] {
  return rows
    .map((cells, i) => ({ cells, number: i + 1 }))
    .slice(headerIndex + 1)
    .filter(({ cells }) => filledCells(cells) > 0);
}

export function headerKey(cell: string): string {
  return nameKey(cell).replace(/[ _-]/g, '');
}

/** A name less all that a spreadsheet or a file system may have changed in it. */
export function nameKey(cell: string): string {
  return cell
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^'/, '')
    .replace(/^(\d+)\.0$/, '$1')
    .replace(/\s+/g, ' ')
    .toLowerCase();
}

function filledCells(row: readonly string[]): number {
  return row.filter((cell) => cell.trim() !== '').length;
}

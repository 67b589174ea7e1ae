import { existsSync, writeFileSync } from 'node:fs';
import { UsageError } from '../lab/UsageError';
import { RowMistake } from './RowMistake';
import { bodyOf, headerKey, readTable } from './table';

/** The form of a CSV file that staff edit. */
export interface Sheet<C extends string> {
  /** Each column's heading, and then others that mean the same. */
  readonly columns: Readonly<Record<C, readonly string[]>>;
  readonly required: readonly NoInfer<C>[];
}

/**
 * Reads a sheet, and reports each row's mistake at once. A missing file is made, with its header
 * alone. One that is there is never changed.
 */
export function readSheet<C extends string, T>(
  file: string,
  { columns, required }: Sheet<C>,
  readRow: (row: Record<C, string>) => T,
): T[] {
  const headings = Object.entries<readonly string[]>(columns);
  const headerLine = headings.map(([, [first]]) => first).join(',');
  if (!existsSync(file)) {
    writeFileSync(file, `${headerLine}\n`);
  }
  const table = readTable(file, (keys) =>
    required.every((name) => columns[name].some((key) => keys.includes(key))),
  );
  if (table === undefined) {
    throw new UsageError(`${file} needs the header row ${headerLine}.`);
  }
  const header = table.rows[table.headerIndex].map(headerKey);

  const mistakes: string[] = [];
  const rows = bodyOf(table).flatMap(({ cells, number }) => {
    const cellUnder = (keys: readonly string[]): string =>
      cells[header.findIndex((key) => keys.includes(key))]?.trim() ?? '';
    try {
      if (cells.some((cell, i) => !header[i] && cell.trim() !== '')) {
        throw new RowMistake(
          `it has more cells than the header. Put a text with a "${table.delimiter}" in quotes`,
        );
      }
      const row = Object.fromEntries(headings.map(([name, keys]) => [name, cellUnder(keys)]));
      return [readRow(row as Record<C, string>)];
    } catch (error) {
      if (!(error instanceof RowMistake)) {
        throw error;
      }
      mistakes.push(`row ${number}: ${error.message}.`);
      return [];
    }
  });
  if (mistakes.length > 0) {
    throw new UsageError([`${file} has mistakes:`, ...mistakes].join('\n  '));
  }
  return rows;
}

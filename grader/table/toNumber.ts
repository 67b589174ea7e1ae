/**
 * A number as a spreadsheet in any country saves it, or NaN. `1,000` could be either, so is
 * neither.
 */
export function toNumber(cell: string): number {
  const text = cell.trim().replace(/^'/, '').replace('\u2212', '-');
  return /^[+-]?(\d+([.,]\d{1,2}|\.\d+)?|[.,]\d{1,2})$/.test(text)
    ? Number(text.replace(',', '.'))
    : NaN;
}

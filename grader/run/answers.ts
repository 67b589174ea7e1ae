import { Comparison } from '../lab/cases';
import { linesOf } from '../text/lines';

/**
 * Where an output first leaves the expected one. Either line is undefined past its output's end.
 */
export interface Difference {
  readonly index: number;
  readonly given: string | undefined;
  readonly wanted: string | undefined;
}

const NUMBER = /(-?\d+(?:\.\d+)?(?:e[+-]?\d+)?)/;

/** Undefined if the output gives the answer. */
export function differenceIn(
  output: string,
  expected: string,
  { compare, tolerance }: Comparison,
): Difference | undefined {
  const [given, wanted] = [output, expected].map((text) =>
    linesOf(text).slice(compare === 'last-line' ? -1 : 0),
  );
  const longer = given.length > wanted.length ? given : wanted;
  const index = longer.findIndex((_, i) => !isSameLine(given[i] ?? '', wanted[i] ?? '', tolerance));
  return index === -1 ? undefined : { index, given: given[index], wanted: wanted[index] };
}

/** A sum that should be 0 can come out a hair below it, and is then printed as -0.000. */
export function withPlainZeros(line: string): string {
  return line.replace(/(?<![\w.-])-(?=0(\.0+)?(?![\w.]))/g, '');
}

/** The tolerance is for numbers that are expected with decimals. A count is always exact. */
function isSameLine(given: string, wanted: string, tolerance: number): boolean {
  const [ours, theirs] = [wanted, given].map((line) => withPlainZeros(line).split(NUMBER));
  const isNear = (part: string, i: number): boolean =>
    i % 2 === 1 &&
    part.includes('.') &&
    Math.abs(Number(part) - Number(theirs[i])) <= tolerance * (1 + 1e-9);
  return (
    ours.length === theirs.length &&
    ours.every((part, i) => part === theirs[i] || (tolerance > 0 && isNear(part, i)))
  );
}

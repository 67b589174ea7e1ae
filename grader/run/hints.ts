import { excerpt, withoutInvisibles } from '../text/visible';

/** The first line at which the program's trace leaves the expected one. */
export interface Divergence {
  /** Counted from 1. */
  readonly step: number;
  readonly lastAgreed: string | null;
  readonly expected: string;
  readonly actual: string;
}

/** Longer than any answer, so a longer line is not worth searching for a slip. */
const LONGEST_ANSWER = 1000;

/** Says in a sentence what is wrong with an output whose last line is not the answer. */
export function explainWrongAnswer(
  answer: string,
  printed: readonly string[],
  errorLines: readonly string[],
  fieldNames: readonly string[],
): string {
  const last = printed.at(-1)?.slice(0, LONGEST_ANSWER);
  if (errorLines.includes(answer)) {
    return 'The right answer went to standard error. Print it with console.log.';
  }
  if (last === undefined) {
    return (
      'The program printed nothing. Check that the entry file calls main, and that main ' +
      'prints the result.'
    );
  }
  if (printed.includes(answer)) {
    return (
      'The right answer is there, but another line follows it. Only the last line is ' +
      'marked: remove what is printed after it, such as a debug line.'
    );
  }
  if (withoutInvisibles(last).trimEnd() === answer) {
    return (
      'The line looks right, but holds invisible characters, shown here as <U+...>. Type ' +
      'that part of the code again, with plain spaces.'
    );
  }
  const [wanted, got] = [answer, last].map(wordsOf);
  if (wanted.join(' ') === got.join(' ')) {
    return (
      'The values are right, but the spacing is not. Put one space between them, and none ' +
      'in front.'
    );
  }
  if (wanted.length !== got.length) {
    const parts = fieldNames.length > 0 ? ` (${fieldNames.join(', ')})` : '';
    return last.endsWith(` ${answer}`)
      ? 'The right answer is there, but other text stands in front of it. Print it on its own line.'
      : `The last line must hold ${wanted.length} value(s)${parts} and nothing else.`;
  }
  return wanted
    .flatMap((word, i) => (word === got[i] ? [] : [explainField(fieldNames[i], i, word, got[i])]))
    .join(' ');
}

/** Null unless the program kept the trace, which shows in its lines having the same shape. */
export function findDivergence(
  expected: readonly string[],
  printed: readonly string[],
): Divergence | null {
  const squeezed = (lines: readonly string[]): string[] =>
    lines.slice(0, -1).map((line) => wordsOf(line).join(' '));
  const ours = squeezed(expected);
  const shapes = new Set(ours.map(shapeOf));
  const theirs = squeezed(printed).filter((line) => shapes.has(shapeOf(line)));

  const index = [...ours, undefined].findIndex((line, i) => line !== theirs[i]);
  if (theirs.length === 0 || index === -1) {
    return null;
  }
  return {
    step: index + 1,
    lastAgreed: ours[index - 1] ?? null,
    expected: ours[index] ?? '(the end)',
    actual: excerpt(theirs[index] ?? '(the end)'),
  };
}

/** Any word fits a shape, since a wrong step may be of a kind that the case never takes. */
export function shapeOf(line: string): string {
  return line.replace(/-?\d+(\.\d+)?|NaN|undefined|null/g, '0').replace(/\p{L}+/gu, 'a');
}

function explainField(name: string | undefined, index: number, want: string, got: string): string {
  const field = name === undefined ? `Value ${index + 1}` : `The ${name}`;
  const [wanted, given] = [want, got].map((word) => /\.(\d+)$/.exec(word)?.[1].length ?? 0);
  const decimals = Math.min(wanted, given, 20);
  const sameValue =
    Number.isFinite(Number(want)) &&
    Number(want).toFixed(decimals) === Number(got).toFixed(decimals);
  if (sameValue && wanted !== given) {
    return `${field} has ${given} decimals, and needs ${wanted}: use toFixed(${wanted}).`;
  }
  return `${field} should be ${want}, not ${excerpt(got, 40)}.`;
}

function wordsOf(line: string): string[] {
  return line.trim().split(/\s+/);
}

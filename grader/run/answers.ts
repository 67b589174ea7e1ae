import { linesOf } from './text';

/** Whether an output gives the answer that a case expects, on its last line that is not blank. */
export function givesAnswer(output: string, expected: string): boolean {
  const [given, wanted] = [output, expected].map((text) =>
    withPlainZeros(linesOf(text).at(-1) ?? ''),
  );
  return given === wanted;
}

/** A sum that should be 0 can come out a hair below it, and is then printed as -0.000. */
export function withPlainZeros(line: string): string {
  return line.replace(/(?<![\w.-])-(?=0(\.0+)?(?![\w.]))/g, '');
}

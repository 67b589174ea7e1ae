/** The non-blank lines of an output, less colour codes, line ends and trailing space. */
export function linesOf(output: string): string[] {
  return output
    .replace(/\x1b\[[\d;]*m/g, '')
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .filter((line) => line !== '');
}

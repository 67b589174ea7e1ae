import { stripVTControlCharacters } from 'node:util';

/** Control, format and unassigned characters, odd spaces, and the mark for invalid UTF-8. */
const INVISIBLE = /(?![ \n])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\uFFFD]/gu;

/** The non-blank lines of an output, less colour codes, line ends and trailing space. */
export function linesOf(output: string): string[] {
  return output
    .replace(/\x1b\[[\d;]*m/g, '')
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .filter((line) => line !== '');
}

/** Spells out what a terminal would hide or obey, as `<U+001B>`. Line breaks stay. */
export function visible(text: string): string {
  return text.replace(
    INVISIBLE,
    (character) => `<U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}>`,
  );
}

export function withoutInvisibles(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[\p{Zs}\t]/gu, ' ')
    .replace(INVISIBLE, '');
}

/** One visible line of bounded length: the form in which a student's text goes into a result. */
export function excerpt(text: string, mostCharacters = 300): string {
  const cut = text.length > mostCharacters ? `${text.slice(0, mostCharacters)}...` : text;
  return visible(cut).replaceAll('\n', '<U+000A>');
}

import { stripVTControlCharacters } from 'node:util';

/** Control, format and unassigned characters, odd spaces, and the mark for invalid UTF-8. */
const INVISIBLE = /(?![ \n])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\uFFFD]/gu;

const EMOJI = String.raw`\p{Extended_Pictographic}`;
const CJK = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\uFF01-\uFF60]`;
const RIGHT_TO_LEFT = String.raw`[\p{scx=Arabic}\p{scx=Hebrew}\p{scx=Syriac}\p{scx=Thaana}]`;

/** Beside a Latin letter, or one that can pass for it, an invisible character can only deceive. */
const OTHER_LETTER = String.raw`[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}]`;

/** Invisible characters in the places where ordinary writing needs them. */
const ORDINARY = [
  // The flags of Scotland, England and Wales.
  String.raw`\u{1F3F4}[\u{E0061}-\u{E007A}]{5}\u{E007F}`,
  String.raw`${EMOJI}[\uFE0E\uFE0F\p{Emoji_Modifier}]?(?:\u200D(?=${EMOJI}))?`,
  String.raw`[\d#*]\uFE0F\u20E3`,
  // Joiners, as in Persian and Hindi, and the word breaks of Thai and Khmer.
  String.raw`[\u200B-\u200D](?<=${OTHER_LETTER}\p{M}{0,3}.)`,
  String.raw`[\u200E\u200F\u061C](?:(?<=${RIGHT_TO_LEFT}.{1,2})|(?=${RIGHT_TO_LEFT}))`,
  // The wide space, and the choice of a kanji's form.
  String.raw`\u3000(?:(?<=${CJK}\u3000{1,8})|(?=\u3000{0,8}${CJK}))`,
  String.raw`\p{Variation_Selector}(?<=\p{sc=Han}.)`,
];

const HIDDEN = new RegExp(`${ORDINARY.join('|')}|(${INVISIBLE.source})`, 'gu');

/** Spells out what a terminal would hide or obey, as `<U+001B>`. Line breaks stay. */
export function visible(text: string): string {
  if (/^[ -~\n]*$/.test(text)) {
    return text;
  }
  return text.replace(HIDDEN, (match, hidden?: string) =>
    hidden === undefined
      ? match
      : `<U+${hidden.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}>`,
  );
}

/** A source file's lines, counted as the compiler counts them. */
export function shownLines(source: string): string[] {
  return visible(source.replace(/\r\n?|[\u2028\u2029]/g, '\n').replaceAll('\t', '    ')).split(
    '\n',
  );
}

export function withoutInvisibles(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[\p{Zs}\t]/gu, ' ')
    .replace(INVISIBLE, '');
}

/** One visible line of bounded length: the form in which a student's text goes into a result. */
export function excerpt(text: string, mostCharacters = 300): string {
  const start = text.slice(0, mostCharacters).replace(/[\uD800-\uDBFF]$/, '');
  const cut = text.length > mostCharacters ? `${start}...` : text;
  return visible(cut).replaceAll('\n', '<U+000A>');
}

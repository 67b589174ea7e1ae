import { DateTime, Info } from 'luxon';

/** The languages whose month names are looked for. A name that they disagree on is not read. */
const LANGUAGES = 'en de fr es it pt nl sv da nb fi pl cs ru uk tr el hu ro ca id ms he'.split(' ');

let monthsByName: Map<string, number[]> | undefined;

/**
 * Reads a time as a learning system writes it out, such as "Tuesday, 9 February 2027, 11:59 PM".
 * Gives ISO 8601, with an offset only if the text has one, or undefined unless every part of it is
 * clear.
 */
export function readWrittenTime(written: string): string | undefined {
  const text = written.toLowerCase();
  const clock = /(\d{1,2}):(\d\d)(?::(?<seconds>\d\d))?\s?(?:(?<half>[ap])\.?\s?m)?/.exec(text);
  const offset = /\b(?:utc|gmt)([+-]\d\d?(?::\d\d)?)?/.exec(text);
  const rest = text.replace(clock?.[0] ?? '', ' ').replace(offset?.[0] ?? '', ' ');
  const inFigures = /(\d{4})\s?[年년]\s?(\d+)\s?[月월]\s?(\d+)/.exec(rest)?.slice(1).map(Number);
  const [year, month, day] = inFigures ?? dateInWords(rest);
  if (clock === null || [year, month, day].includes(NaN)) {
    return undefined;
  }
  const half =
    clock.groups!.half ??
    (/下午|午後|오후/.test(text) ? 'p' : /上午|午前|오전/.test(text) ? 'a' : undefined);
  const hour =
    half === undefined ? Number(clock[1]) : (Number(clock[1]) % 12) + (half === 'p' ? 12 : 0);
  const time = DateTime.utc(
    year,
    month,
    day,
    hour,
    Number(clock[2]),
    Number(clock.groups!.seconds ?? 0),
  );
  const zoned = time.setZone(`utc${offset?.[1] ?? ''}`, { keepLocalTime: true });
  return zoned.toISO({ includeOffset: offset !== null }) ?? undefined;
}

function dateInWords(text: string): number[] {
  monthsByName ??= monthNames();
  const only = (numbers: readonly (number | string)[]): number =>
    new Set(numbers).size === 1 ? Number(numbers[0]) : NaN;
  return [
    only(text.match(/\b\d{4}\b/g) ?? []),
    only((text.match(/\p{L}+/gu) ?? []).flatMap((word) => monthsByName!.get(word) ?? [])),
    only(text.match(/\b\d{1,2}\b/g) ?? []),
  ];
}

function monthNames(): Map<string, number[]> {
  const months = new Map<string, number[]>();
  const lists = [
    Info.months('short', { locale: 'en-US' }),
    ...LANGUAGES.flatMap((locale) => [
      Info.months('long', { locale }),
      Info.monthsFormat('long', { locale }),
    ]),
  ];
  for (const names of lists) {
    names.forEach((name, i) => {
      const word = name.toLowerCase().split(/[ ’]/).at(-1)!;
      months.set(word, [...(months.get(word) ?? []), i + 1]);
    });
  }
  return months;
}

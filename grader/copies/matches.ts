import { remembered } from '../collections/remembered';
import { Fingerprints } from './fingerprints';
import { Match, Span } from './pair';

/** Matches this close are shown as one, which takes in braces, headings and blank lines. */
const WIDEST_GAP = 3;

const MOST_MATCHES = 40;

/** The parts of two programs that their shared fingerprints come from, in the order of `a`. */
export function matchesOf(
  a: Fingerprints,
  b: Fingerprints,
  weightOf: (print: number) => number,
): Match[] {
  const joined: Match[] = [];
  for (const match of counterparts(a, b, weightOf).sort(byPlace)) {
    const last = joined.at(-1);
    if (last !== undefined && isNear(last.a, match.a) && isNear(last.b, match.b)) {
      joined[joined.length - 1] = { a: cover(last.a, match.a), b: cover(last.b, match.b) };
    } else {
      joined.push(match);
    }
  }
  const length = (match: Match): number => match.a.to - match.a.from;
  return joined
    .sort((x, y) => length(y) - length(x))
    .slice(0, MOST_MATCHES)
    .sort(byPlace);
}

/** Gives each step at most one counterpart: the step with which it shares the most weight. */
function counterparts(
  a: Fingerprints,
  b: Fingerprints,
  weightOf: (print: number) => number,
): Match[] {
  const votes = new Map<Span, Map<Span, number>>();
  for (const [print, spans] of a) {
    b.get(print)
      ?.slice(0, spans.length)
      .forEach((other, i) => {
        const forSpan = remembered(votes, spans[i], () => new Map<Span, number>());
        forSpan.set(other, (forSpan.get(other) ?? 0) + weightOf(print));
      });
  }
  const strongestFirst = [...votes]
    .flatMap(([span, others]) => [...others].map(([other, weight]) => ({ span, other, weight })))
    .filter(({ weight }) => weight > 0)
    .sort((x, y) => y.weight - x.weight);
  const taken = new Set<Span>();
  const matches: Match[] = [];
  for (const { span, other } of strongestFirst) {
    if (!taken.has(span) && !taken.has(other)) {
      taken.add(span).add(other);
      matches.push({ a: span, b: other });
    }
  }
  return matches;
}

function byPlace({ a: x }: Match, { a: y }: Match): number {
  return x.file === y.file ? x.from - y.from : x.file < y.file ? -1 : 1;
}

function isNear(x: Span, y: Span): boolean {
  return x.file === y.file && Math.max(x.from - y.to, y.from - x.to) <= WIDEST_GAP;
}

function cover(x: Span, y: Span): Span {
  return { file: x.file, from: Math.min(x.from, y.from), to: Math.max(x.to, y.to) };
}

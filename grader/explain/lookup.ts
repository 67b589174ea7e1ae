/** Finds a rule by whatever a student has typed or pasted. */
import { Explanation } from './explanation';

const MOST_SUGGESTED = 3;

/** A shorter word is a part of too many names to say anything. */
const SHORTEST_TELLING_WORD = 3;

export function findRule(typed: string, rules: readonly Explanation[]): Explanation | undefined {
  const named = (name: string): Explanation | undefined =>
    rules.find((rule) => namesOf(rule).some((each) => isSameName(name, each)));
  const number = /^\W*(?:rule)?\W*0*(\d+)\b/i.exec(typed)?.[1];
  return named(typed) ?? (number === undefined ? undefined : named(number));
}

/** Letter case and punctuation play no part, and nor does what a report or an editor adds. */
export function isSameName(typed: string, name: string): boolean {
  const bare = typed.replace(/^\s*eslint\s*\((.*)\)\s*$/i, '$1').replace(/\(.* mends .*\)/i, '');
  return lettersOf(bare) === lettersOf(name);
}

/** Those whose names hold the most of the typed words, and then those that are spelt most alike. */
export function nearestRules(typed: string, rules: readonly Explanation[]): Explanation[] {
  const words = typed
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word.length >= SHORTEST_TELLING_WORD && word !== 'rule');
  const wanted = lettersOf(typed.replace(/^rule\b/i, ''));
  return rules
    .map((rule) => {
      const names = namesOf(rule).map(lettersOf);
      const held = words.filter((word) => names.some((name) => name.includes(word)));
      const unlikeness = names.map(
        (name) => editDistance(wanted, name) / Math.max(wanted.length, name.length, 1),
      );
      return { rule, distance: Math.min(...unlikeness) - held.length / Math.max(words.length, 1) };
    })
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_SUGGESTED)
    .map(({ rule }) => rule);
}

function namesOf({ title, shortName, aliases }: Explanation): string[] {
  return [title, shortName, ...aliases];
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** How many letters must be added, dropped or changed to turn one text into the other. */
function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, j) => j);
  for (let i = 0; i < from.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < to.length; j++) {
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + Number(from[i] !== to[j])));
    }
    above = row;
  }
  return above[to.length];
}

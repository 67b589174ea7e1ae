/** What has changed between two markings of the same work. */
import * as v from 'valibot';
import { groupBy } from '../collections/groupBy';
import { Result } from '../mark/result';
import { plural } from './layout';

export const progressSchema = v.object({
  score: v.nullable(v.number()),
  passing: v.array(v.string()),
  level: v.nullable(v.number()),
  // In how many places each rule is broken.
  broken: v.array(v.tuple([v.string(), v.number()])),
});

export type Progress = v.InferOutput<typeof progressSchema>;

const MOST_NAMED = 3;

export function progressOf({ score, cases, design, style }: Result): Progress {
  const rules = [
    ...(design?.findings ?? []).filter(({ blocks }) => blocks !== null).map(({ rule }) => rule),
    ...style.findings.map(({ courseRule }) => courseRule.replace(/^(Rule \d+):.*/, '$1')),
  ];
  return {
    score,
    passing: cases
      .filter(({ status, private: isPrivate }) => status === 'pass' && !isPrivate)
      .map(({ name }) => name),
    level: design?.level ?? null,
    broken: groupBy(rules, String).map(([rule, { length }]) => [rule, length]),
  };
}

/** Empty if nothing has changed. */
export function describeProgress(before: Progress, now: Progress): string[] {
  const lacking = (all: readonly string[], others: readonly string[]): string[] =>
    all.filter((each) => !others.includes(each));
  const [gained, lost] = [
    lacking(now.passing, before.passing),
    lacking(before.passing, now.passing),
  ];
  const [was, is] = [new Map(before.broken), new Map(now.broken)];
  const isSameLevel = before.level === now.level;
  // A design rule of another level is not listed, and so is not known to be kept.
  const mended = isSameLevel ? lacking([...was.keys()], [...is.keys()]) : [];
  const added = isSameLevel ? lacking([...is.keys()], [...was.keys()]) : [];
  const fewer = [...is].filter(([rule, count]) => count < (was.get(rule) ?? 0));
  const some = (names: readonly string[]): string =>
    names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ' and more' : '');
  const changes = [
    before.score !== now.score && `the score was ${before.score ?? 'not given'}`,
    !isSameLevel && before.level !== null && `the level was ${before.level}`,
    gained.length > 0 && `${plural(gained.length, 'more case')} passed`,
    lost.length > 0 && `${some(lost)} stopped passing`,
    mended.length > 0 && `you mended ${some(mended)}`,
    fewer.length > 0 && `fewer places break ${some(fewer.map(([rule]) => rule))}`,
    added.length > 0 && `you broke ${some(added)}`,
  ].filter(Boolean);
  return changes.length === 0 ? [] : [`Since it last compiled: ${changes.join('; ')}.`];
}

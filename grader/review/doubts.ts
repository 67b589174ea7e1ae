/** Where the staff's own entries leave a mark in doubt. */
import { Adjustment } from '../marks/adjustments';
import { Concern } from '../marks/concerns';
import { SignedEntry } from './entries';

/** Two levels, or two scores, for one student. The kit does not choose between them. */
export function conflictsIn(adjustments: readonly Adjustment[]): Concern[] {
  return (['level', 'score'] as const).flatMap((what): Concern[] => {
    const given = adjustments.filter((each) => each[what] !== undefined);
    const sides = given.map((each) => `${each[what]} by ${each.by || 'overrides.csv'}`);
    return new Set(given.map((each) => each[what])).size > 1
      ? [{ kind: 'conflict', detail: `The ${what} is set to ${sides.join(' and to ')}.` }]
      : [];
  });
}

/** Each of these keeps the mark out of the gradebook until someone ticks it. */
export function toConfirm(entries: readonly SignedEntry[], workId: string): Concern[] {
  const changes = entries.filter((entry) => 'amount' in entry);
  const stale = changes.filter((entry) => entry.workId !== workId);
  const points = changes.filter(({ kind }) => kind === 'points');
  const list = (some: typeof changes): string =>
    some.map(({ kind, amount, by }) => `${kind} ${amount} by ${by}`).join(', ');
  return [
    stale.length > 0 && `The work has changed since these were given: ${list(stale)}.`,
    new Set(points.map(({ by }) => by)).size > 1 &&
      `Several TAs gave points, and they add up: ${list(points)}.`,
  ].flatMap((detail): Concern[] => (detail ? [{ kind: 'override', detail }] : []));
}

export function staleComments(entries: readonly SignedEntry[], workId: string): Concern[] {
  const isStale = entries.some((entry) => entry.kind === 'comment' && entry.workId !== workId);
  return isStale ? [{ kind: 'comments', detail: 'The work has changed since.' }] : [];
}

import { groupBy } from '../../collections/groupBy';
import { Step } from './step';
import { ASSIGN, isLiteral, LOCAL, Term, within } from './term';

/** Enough for any real expression. It also stops names that are defined by each other. */
const DEEPEST = 8;

/**
 * Puts values back where their names are used, since naming a constant or a part of an expression
 * changes nothing: `const isFree = !busy; if (isFree)` becomes `if (!busy)`.
 */
export function withoutTemporaries(steps: readonly Step[]): Step[] {
  const values = temporaries(steps);
  const expand = (term: Term, depth: number): Term => {
    const value = depth < DEEPEST ? values.get(term.name) : undefined;
    return value === undefined
      ? { ...term, parts: term.parts.map((part) => expand(part, depth)) }
      : expand(value, depth + 1);
  };
  return steps
    .filter(({ term }) => term.label !== ASSIGN || !values.has(term.parts[0].name))
    .map((step) => ({ ...step, term: expand(step.term, 0) }));
}

/** Names that are set once: to a literal, to another name, or to something that is used once. */
function temporaries(steps: readonly Step[]): Map<string | undefined, Term> {
  const terms = steps.flatMap(({ term }) => within(term));
  const mentions = new Map(groupBy(terms, ({ name }) => name));
  const assignments = terms.filter(({ label }) => label === ASSIGN);
  const values = new Map<string | undefined, Term>();
  for (const [name, [only, another]] of groupBy(assignments, ({ parts }) => parts[0].name)) {
    const [target, value] = only.parts;
    const isUsedOnce = mentions.get(name)?.length === 2;
    const isTemporary = target.label === LOCAL && (isUsedOnce || value.name !== undefined);
    if (name !== undefined && another === undefined && (isTemporary || isLiteral(value))) {
      values.set(name, value);
    }
  }
  return values;
}

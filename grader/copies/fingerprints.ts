/**
 * A fingerprint is the hash of a small fact about a program that holds whatever its names and its
 * order: the shape of an expression, or that two shapes touch the same variable.
 */
import { groupBy } from '../collections/groupBy';
import { combine, hashOf } from './hash';
import { Span } from './pair';
import { UNORDERED } from './reading/operators';
import { Step } from './reading/step';
import { CHOICE, NOTHING, OBJECT, Term } from './reading/term';

/** Each fingerprint of a program, and the one or two places where it was first seen. */
export type Fingerprints = ReadonlyMap<number, readonly Span[]>;

/** A name, and the part that it plays in one step. */
interface Use {
  readonly name: string;
  readonly role: number;
  readonly span: Span;
}

/**
 * How many others each use of a name is linked to, so that a busy name cannot outweigh the rest.
 */
const MOST_LINKS = 3;

export function fingerprintsOf(steps: readonly Step[]): Fingerprints {
  const prints = new Map<number, readonly Span[]>();
  const record = (print: number, ...spans: Span[]): void => {
    prints.set(print, prints.get(print) ?? spans);
  };
  const uses: Use[] = [];
  for (const { term, owner, span } of steps.filter((step) => step.term.label !== NOTHING)) {
    const names: string[] = [];
    const shape = shapeOf(term, names, (inner) => record(inner, span));
    [owner, ...names].forEach((name, position) =>
      uses.push({ name, role: combine(shape, position), span }),
    );
  }
  for (const [, ofName] of groupBy(uses, ({ name }) => name)) {
    const roles = groupBy(ofName, ({ role }) => role)
      .map(([, [first]]) => first)
      .sort((a, b) => a.role - b.role);
    roles.forEach((use, i) => {
      for (const other of roles.slice(i + 1, i + 1 + MOST_LINKS)) {
        record(combine(use.role, other.role), use.span, other.span);
      }
    });
  }
  return prints;
}

/** Hashes a term, reports the shape of each expression in it, and adds its names to the list. */
function shapeOf(term: Term, names: string[], onShape: (shape: number) => void): number {
  if (term.name !== undefined) {
    names.push(term.name);
  }
  const parts = term.parts.map((part) => {
    const inside: string[] = [];
    return { shape: shapeOf(part, inside, onShape), inside };
  });
  if (UNORDERED.has(term.label) || term.label === CHOICE || term.label === OBJECT) {
    parts.sort((a, b) => a.shape - b.shape);
  }
  parts.forEach(({ inside }) => inside.forEach((name) => names.push(name)));
  const shape = parts.reduce((hash, part) => combine(hash, part.shape), hashOf(term.label));
  if (parts.length > 0) {
    onShape(shape);
  }
  return shape;
}

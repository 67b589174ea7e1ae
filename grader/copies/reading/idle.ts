/**
 * Takes out padding: code that nothing calls, values that nothing reads, calls that change
 * nothing, and the branches and loops that hold only such things.
 */
import { groupBy } from '../../collections/groupBy';
import { closure } from '../../collections/sets';
import { Effects } from './Effects';
import { ENTRY, Outline, Step } from './step';
import { ASSIGN, CALL, namesIn, Term } from './term';

/** Once an unread counter is gone, the method that counts is idle, and then so are its callers. */
const MOST_ROUNDS = 4;

/** If less than this is left, the program lacks its start, and what it would run is unknown. */
const FEWEST_STEPS = 10;

const DEBUGGING = new Set(['assert', 'error', 'warn', 'debug', 'trace']);

export function withoutIdleSteps({ steps, functions }: Outline): readonly Step[] {
  const blind = new Set(steps.filter(isBlindTest).map(({ id }): number | undefined => id));
  let left = steps
    .filter(({ term }) => !isDebugging(term) && !isSelfAssignment(term))
    .filter(({ term, guard }) => !(blind.has(guard) && isLibraryCall(term)));
  for (let round = 0, before = Infinity; round < MOST_ROUNDS && left.length < before; round++) {
    before = left.length;
    left = needed({ steps: reachable(left), functions });
  }
  return left.length < FEWEST_STEPS ? steps : left;
}

function reachable(steps: readonly Step[]): Step[] {
  const bodies = new Map(groupBy(steps, ({ owner }) => owner));
  const reached = closure(
    [ENTRY],
    (name) => bodies.get(name)?.flatMap(({ term }) => namesIn(term)) ?? [],
  );
  return steps.filter(({ owner }) => reached.has(owner));
}

/** Starts from the steps that act, and follows them back to their tests and to what they read. */
function needed(outline: Outline): Step[] {
  const { steps } = outline;
  const effects = new Effects(outline);
  const byId = new Map(steps.map((step) => [step.id, step]));
  const stores = new Map(groupBy(steps, ({ term }) => effects.target(term)?.name));
  const acting = steps.filter(({ kind, term }) => kind === 'exit' || effects.hasSideEffect(term));
  // A step needs its test and the names in it, and a name needs the steps that store in it.
  const kept = closure<Step | string | undefined>(acting, (each) => {
    if (typeof each === 'string') {
      return stores.get(each) ?? [];
    }
    return each === undefined ? [] : [...namesIn(each.term), byId.get(each.guard ?? -1)];
  });
  return steps.filter((step) => kept.has(step));
}

/** Output that hangs on a test like `Math.PI < 3`, which ignores the program, is no real output. */
function isBlindTest({ kind, term }: Step): boolean {
  return kind === 'test' && namesIn(term).length === 0;
}

function isLibraryCall({ label, parts: [callee] }: Term): boolean {
  return label === CALL && namesIn(callee).length === 0;
}

function isDebugging({ label, parts: [callee] }: Term): boolean {
  return label === CALL && (DEBUGGING.has(callee.label) || callee.parts[0]?.label === 'assert');
}

function isSelfAssignment({ label, parts: [to, from] }: Term): boolean {
  return (
    label === ASSIGN &&
    to.name !== undefined &&
    to.name === from.name &&
    to.receiver?.name === from.receiver?.name
  );
}

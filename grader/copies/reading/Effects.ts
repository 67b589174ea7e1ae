import { groupBy } from '../../collections/groupBy';
import { closure } from '../../collections/sets';
import { Outline } from './step';
import { ASSIGN, CALL, INDEX, LIST, NEW, Term, within } from './term';

/** Library functions that only work out a value. Any other is taken to change something. */
const PURE = new Set(
  (
    'Number String Boolean Array Map Set Date abs min max floor ceil round sqrt pow random now ' +
    'isFinite isNaN isInteger isArray stringify keys values entries slice concat join at get has ' +
    'includes indexOf map filter toFixed toString trim split repeat padStart toUpperCase'
  ).split(' '),
);

/** An expression with no label of its own bears the compiler's name for its kind. */
const ALWAYS_CHANGES = new Set([ASSIGN, 'YieldExpression', 'AwaitExpression', 'DeleteExpression']);

const ADDS_TO_COLLECTION = new Set(['push', 'unshift', 'add', 'set']);

/** Knows what the steps of one program change. */
export class Effects {
  private readonly functions: ReadonlySet<string>;
  /** Names given a new collection. Any other may be a second name for one that is in use. */
  private readonly collections: ReadonlySet<string | undefined>;
  /** Functions that store or change something, or call one that does. */
  private readonly changing: ReadonlySet<string>;

  public constructor({ steps, functions }: Outline) {
    this.functions = functions;
    this.collections = new Set(
      steps
        .filter(({ term }) => term.label === ASSIGN && [LIST, NEW].includes(term.parts[1].label))
        .map(({ term }) => term.parts[0].name),
    );
    const calls = steps.flatMap(({ term, owner }) =>
      mayRun(term).map((callee) => ({ owner, callee })),
    );
    const callsTo = new Map(groupBy(calls, ({ callee }) => callee));
    this.changing = closure(
      steps
        .filter(({ term }) => this.target(term) !== undefined || this.changesDirectly(term))
        .map(({ owner }) => owner),
      (name) => callsTo.get(name)?.map(({ owner }) => owner) ?? [],
    );
  }

  /** The variable or field that a term stores something in, if it is plain which. */
  public target({ label, parts: [first] }: Term): Term | undefined {
    if (label === ASSIGN && first.name !== undefined) {
      return first;
    }
    const isAddition =
      label === ASSIGN
        ? first.label === INDEX
        : label === CALL && ADDS_TO_COLLECTION.has(first.label);
    const holder = isAddition ? first.parts[0] : undefined;
    return holder?.name !== undefined && this.collections.has(holder.name) ? holder : undefined;
  }

  /** Whether a term changes anything besides its target. */
  public hasSideEffect(term: Term): boolean {
    return this.changesDirectly(term) || mayRun(term).some((name) => this.changing.has(name));
  }

  private changesDirectly(term: Term): boolean {
    // The outermost term is skipped if all that it does is to store in its target.
    return within(term)
      .slice(this.target(term) === undefined ? 0 : 1)
      .some((each) => {
        if (each.label !== CALL && each.label !== NEW) {
          return ALWAYS_CHANGES.has(each.label);
        }
        const [{ name, label }] = each.parts;
        return name === undefined ? !PURE.has(label) : !this.functions.has(name);
      });
  }
}

/** To name a function may be to run it, as a callback or an accessor. A receiver is not run. */
function mayRun(term: Term): string[] {
  return within(term)
    .flatMap(({ parts }) => parts)
    .map(({ name }) => name)
    .filter((name) => name !== undefined);
}

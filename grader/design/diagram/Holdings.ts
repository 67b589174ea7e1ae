import { remembered } from '../../collections/remembered';
import { ClassInfo } from '../record/sites';
import { Cell, Change, Read, Step, Value } from '../record/steps';
import { Family, Party, VARIABLES } from './Family';
import { shortName } from './names';

/** A field or an outside variable, over all the objects that have it. */
export interface Holding {
  readonly party: Party;
  readonly name: string;
  readonly classes: Set<ClassInfo>;
  isCollection: boolean;

  /** Whether it has held one thing. After `[a, b] = [b, a]`, each seems to hold an array too. */
  isSingle: boolean;
}

/** Works out what each class holds from what was written and read, since a run has no types. */
export class Holdings {
  private readonly byCell = new Map<Cell, Holding>();
  private readonly byParty = new Map<Party, Map<string, Holding>>();

  public constructor(private readonly family: Family) {}

  /** Returns the field or the variable that was changed, if it is one to draw. */
  public written({ step, cell, holder, after, isFirst }: Change): Holding | undefined {
    // What lasts for the whole program and is only set up is a constant, a method or an export.
    const isShared = holder?.isLoose || holder?.object?.type === 'function';
    if (holder === null || (isShared && step.turn === 0 && (isFirst || holder.isLoose))) {
      return undefined;
    }
    const holding = this.holdingOf(holder, step);
    if (holding !== undefined && cell === holder) {
      Holdings.note(holding, after);
    } else if (holding !== undefined && cell.object?.type === 'collection') {
      // What `push`, `splice` and `set` put in is their last argument.
      const added = after ?? step.args.at(-1)?.value;
      holding.isCollection ||= cell.object.heldIn?.includes(holder) ?? false;
      Holdings.noteClass(holding, holding.isCollection ? added : null);
    }
    return holding;
  }

  /** A `#private` field gets its first value unseen, so a read may be the only sign of it. */
  public read({ cell, value }: Read, step: Step): Holding | undefined {
    const known = this.byCell.get(cell);
    if (known !== undefined || cell.object?.type !== 'object' || cell.isLoose) {
      return known;
    }
    const holding = value?.type === 'function' ? undefined : this.holdingOf(cell, step);
    if (holding !== undefined) {
      Holdings.note(holding, value);
    }
    return holding;
  }

  /** Those that hold other objects come first, as they say most about the design. */
  public describe(party: Party): string[] {
    return [...(this.byParty.get(party)?.values() ?? [])]
      .sort((a, b) => Math.sign(b.classes.size) - Math.sign(a.classes.size))
      .map(({ name, classes: [...classes], isCollection, isSingle }) => {
        const common = classes.length > 0 ? this.family.commonTo(classes) : undefined;
        const type = shortName(common?.name ?? classes.map((each) => each.name).join(' | '));
        const held = isCollection && !isSingle ? `[${type || '...'}]` : type;
        return held === '' ? name : `${name}: ${held}`;
      });
  }

  /** A field belongs to the class that first touches it, of those that its object is. */
  private holdingOf(cell: Cell, { frame }: Step): Holding | undefined {
    const classes = cell.object?.classes ?? [];
    const known = this.byCell.get(cell);
    const isField = classes.length > 0 && cell.object!.type !== 'collection';
    if (known !== undefined || !(isField || cell.isLoose)) {
      return known;
    }
    const owner = this.family.ownerOf(frame);
    const party = classes.includes(owner) ? owner : (classes[0] ?? VARIABLES);
    const name = cell.field.name.slice(isField ? cell.field.name.indexOf('.') + 1 : 0);
    const byName = remembered(this.byParty, party, () => new Map<string, Holding>());
    const holding = remembered(byName, name, (): Holding => ({
      party,
      name: shortName(name),
      classes: new Set(),
      isCollection: false,
      isSingle: false,
    }));
    this.byCell.set(cell, holding);
    return holding;
  }

  private static note(holding: Holding, value: Value | null): void {
    Holdings.noteClass(holding, value);
    if (value?.type === 'collection' && value.classes.length === 0) {
      holding.isCollection = true;
      // The first few are enough to show what a collection is of, however long it is.
      const [first, second, third] = value.cells?.values() ?? [];
      [first, second, third].forEach((cell) => Holdings.noteClass(holding, cell?.value));
    } else if (value !== null && value.text !== 'null' && value.text !== 'undefined') {
      holding.isSingle = true;
    }
  }

  private static noteClass({ classes }: Holding, value: Value | null | undefined): void {
    if (value?.classes[0] !== undefined) {
      classes.add(value.classes[0]);
    }
  }
}

import { groupBy } from '../../collections/groupBy';
import { remembered } from '../../collections/remembered';
import { isProvided } from '../../lab/provided';
import { Observation } from '../reading/Observation';
import { ClassInfo, Routine } from '../record/sites';
import { Cell, Change, Field, Read, stackOf, Step } from '../record/steps';

/** A method or a function, with what it was seen to do. */
export interface Member {
  /** As in `Shop.arrive`. */
  readonly name: string;
  readonly routine: Routine;

  /** The first step that was seen in it. */
  readonly step: Step;
  readonly reads: Set<Field>;
  readonly writes: Set<Field>;
  readonly calls: Set<Member>;

  /** The static fields, and the variables at the top of a file, that it uses. */
  readonly globals: Set<Field>;
}

/** A longer list ends in "and the like". */
const MOST_NAMES = 14;

/**
 * Which of a student's routines use which fields, so that advice can name what belongs together.
 */
export class Uses {
  private readonly members = new Map<Routine, Member>();
  private readonly held = new Map<Field, ClassInfo | undefined>();
  private readonly owners = new Map<Field, ClassInfo>();

  public constructor(
    public readonly seen: Observation,
    public readonly mainClass: string,
  ) {
    seen.runs.forEach(({ steps }) => steps.forEach((step) => this.noteStep(step)));
    seen.changes.forEach((change) => this.noteChange(change));
  }

  /** The student's own routines, less the constructors. */
  public all(): Member[] {
    return [...this.members.values()].filter(
      ({ routine, step }) => routine.kind !== 'constructor' && !isProvided(step.site.file),
    );
  }

  public memberAt(step: Step): Member {
    const { routine } = step.site;
    return remembered(this.members, routine, () => ({
      name: Uses.nameOf(step),
      routine,
      step,
      reads: new Set<Field>(),
      writes: new Set<Field>(),
      calls: new Set<Member>(),
      globals: new Set<Field>(),
    }));
  }

  /**
   * Undefined for a variable, a plain record's field, and a field of the main or a provided class.
   */
  public ownerOf(field: Field): ClassInfo | undefined {
    const owner = this.owners.get(field);
    return owner?.name === this.mainClass || isProvided(owner?.file ?? '') ? undefined : owner;
  }

  /** The class of the object that a static field or a variable holds. */
  public classHeldIn(field: Field): string | undefined {
    return this.held.get(field)?.name;
  }

  /** The class that owns the largest number of the fields that a routine reads or writes. */
  public homeOf({ reads, writes }: Member): string | undefined {
    const owners = [...new Set([...reads, ...writes])].flatMap(
      (field) => this.ownerOf(field) ?? [],
    );
    return groupBy(owners, ({ name }) => name).sort((a, b) => b[1].length - a[1].length)[0]?.[0];
  }

  public usersOf(fields: readonly Field[]): Member[] {
    return this.all().filter(({ reads, writes }) =>
      fields.some((field) => reads.has(field) || writes.has(field)),
    );
  }

  /** The fields of a class that change during the run, less those that hold the pending events. */
  public stateOf(owner: ClassInfo | null): Field[] {
    return [...this.owners]
      .filter(([field, each]) => each === owner && !this.seen.loop?.store.has(field))
      .map(([field]) => field)
      .filter((field) => this.isWritten(field));
  }

  public fieldChangedAt(step: Step): Field | undefined {
    return this.seen.changes.find((each) => each.step === step)?.holder?.field;
  }

  public isWritten(field: Field): boolean {
    return this.all().some(({ writes }) => writes.has(field));
  }

  /** Whether the step is one of the forks that tell the lab's outcomes apart. */
  public isFork(step: Step): boolean {
    return this.seen.forks.some((forks) => forks.includes(step));
  }

  /** The procedures of the same class that a procedure calls, and that would have to go with it. */
  public helpersOf(member: Member): Member[] {
    return [...member.calls].filter(
      (each) =>
        each !== member &&
        isProcedure(each.routine) &&
        each.routine.class === member.routine.class &&
        each.routine.name !== '',
    );
  }

  private noteStep(step: Step): void {
    if (step.site.kind === 'enter' && step.caller !== null) {
      this.memberAt(step.caller).calls.add(this.memberAt(step));
    }
    for (const read of step.reads) {
      this.noteRead(step, read);
    }
  }

  private noteRead(step: Step, read: Read): void {
    const { cell, value } = read;
    const owner = cell.object?.type === 'object' ? cell.object.classes[0] : undefined;
    if (owner !== undefined && value?.type !== 'function') {
      this.owners.set(cell.field, owner);
      this.memberAt(step).reads.add(cell.field);
    } else if (isGlobal(cell) && isState(read)) {
      this.memberAt(step).globals.add(cell.field);
      this.held.set(cell.field, value?.classes[0]);
    }
  }

  private noteChange(change: Change): void {
    const { step, cell, holder } = change;
    const changed = holder ?? cell;
    const { field, object } = changed;
    const owner = object?.classes[0];
    if (owner !== undefined) {
      this.owners.set(field, owner).set(cell.field, owner);
    }
    if (isGlobal(changed) && step.site.routine.kind !== 'module') {
      this.memberAt(step).globals.add(field);
    }
    if (object === null ? changed.isLoose : !fillsIn(change)) {
      this.memberAt(step).writes.add(field);
    }
  }

  private static nameOf({ site: { routine, file } }: Step): string {
    if (routine.kind === 'module') {
      return `the top level of ${file}`;
    }
    if (routine.class === null || (routine.kind === 'function' && routine.isArrow)) {
      return routine.isArrow ? `a closure in ${routine.class?.name ?? file}` : routine.name;
    }
    return `${routine.class.name}.${routine.name}`;
  }
}

/** Whether the object that is changed was made by the same call, in the same turn. */
export function fillsIn({ step, cell, holder }: Change): boolean {
  const made = (holder ?? cell).object?.firstSeen ?? null;
  return made?.turn === step.turn && stackOf(made).some(({ frame }) => frame === step.frame);
}

/** Unlike a constant, it is a collection, an instance, or a value that the event loop changes. */
function isState({ cell, value }: Read): boolean {
  return (
    value?.type === 'collection' ||
    (value?.type === 'object' && value.classes.length > 0) ||
    cell.field.changes.some(({ step }) => step.turn > 0)
  );
}

/** A variable at the top of a file, or a static field, whose object is the class itself. */
function isGlobal({ object, isLoose, field }: Cell): boolean {
  return object === null ? isLoose && field.name !== 'exports' : object.type === 'function';
}

/** A static method or a free function: code that belongs to no object. */
export function isProcedure(routine: Routine): boolean {
  return (
    !routine.isArrow && routine.kind !== 'module' && (routine.isStatic || routine.class === null)
  );
}

/** "a, b and c", without the class in front of each. */
export function listOf(things: readonly { name: string }[]): string {
  const names = [...new Set(things.map(({ name }) => name.replace(/^\w+\./, '')))];
  const shown = names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES), 'the like'] : names;
  return new Intl.ListFormat('en-GB').format(shown);
}

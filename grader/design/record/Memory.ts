import { extended, NONE } from '../../collections/smallLists';
import { ClassInfo, Site, Variable } from './sites';
import { Cell, Change, Field, Frame, isObject, Step, Value } from './steps';

/** The key of the cell that stands for all that is in a collection. */
const CONTENTS = '\0';

/** The search for a record's holder needs a limit, since two records may hold each other. */
const DEEPEST_HOLDING = 6;

/** Follows what each object holds, over all the runs of one program. */
export class Memory {
  private readonly variableFields = new Map<Variable, Field>();

  /** By the object's base class, or else the site that made it, and then by key. */
  private readonly memberFields = new Map<ClassInfo | Site | undefined, Map<string, Field>>();

  public variableCell(variable: Variable, { routine, owner }: Frame): Cell {
    let field = this.variableFields.get(variable);
    if (field === undefined) {
      field = { name: variable.name, variable, changes: [] };
      this.variableFields.set(variable, field);
    }
    const outlivesCall = variable.isCaptured && routine.class === null && owner === null;
    const isLoose = routine.kind === 'module' || outlivesCall;
    return { object: null, field, isLoose, value: null, writer: null, lastRead: null };
  }

  public cell(object: Value, key: string): Cell {
    let cell = (object.cells ??= new Map()).get(key);
    if (cell === undefined) {
      const field = this.fieldOf(object, object.type === 'collection' ? CONTENTS : key);
      const isLoose = Memory.isGlobal(object);
      cell = { object, field, isLoose, value: null, writer: object.firstSeen, lastRead: null };
      object.cells.set(key, cell);
    }
    return cell;
  }

  public read(step: Step, cell: Cell, value = cell.value): void {
    const { writer, lastRead } = cell;
    const isRepeat = lastRead?.[0].value === value && lastRead[0].writer === writer;
    cell.lastRead = isRepeat ? lastRead : [{ cell, value, writer }];
    step.reads = step.reads.length === 0 ? cell.lastRead : extended(step.reads, cell.lastRead[0]);
    this.store(cell, value);
  }

  public readMember(step: Step, object: Value, key: string, value?: Value): void {
    if (object.type === 'collection') {
      this.read(step, this.cell(object, CONTENTS));
    }
    if (object.type !== 'primitive' && object.type !== 'string') {
      this.read(step, this.cell(object, key), value);
    }
  }

  public readAll(step: Step, object: Value): void {
    if (object.type === 'collection') {
      this.read(step, this.cell(object, CONTENTS));
    } else if (object.type === 'object') {
      object.cells?.forEach((cell) => this.read(step, cell));
    }
  }

  public write(step: Step, cell: Cell, after: Value | null, hadEffect?: boolean): Change {
    const { object, field, value: before } = cell;
    const holder = object === null ? cell : Memory.holderOf(cell);
    hadEffect ??= after === null || after !== before;
    const isFirst = object?.type !== 'collection' && before === null && !Memory.isWritten(cell);
    const change = { step, cell, after, isFirst, hadEffect, holder };

    if (object?.type === 'collection') {
      // What a collection holds now depends on every change to it so far.
      const contents = this.cell(object, CONTENTS);
      this.read(step, contents);
      contents.writer = step;
      field.name = holder?.field.name ?? field.name;
    }
    if (!isFirst) {
      field.changes.push(change);
    }
    cell.writer = step;
    cell.value = null;
    this.store(cell, after);
    return change;
  }

  /** A built-in method has added to a collection, reordered it or taken from it. */
  public changeContents(
    step: Step,
    collection: Value,
    hadEffect: boolean,
    mayHaveTaken: boolean,
  ): Change {
    const contents = this.cell(collection, CONTENTS);
    if (mayHaveTaken) {
      // The record does not say which items have gone, so all of them are forgotten.
      collection.cells!.forEach((cell) => (cell.value = null));
      collection.cells = new Map([[CONTENTS, contents]]);
    }
    return this.write(step, contents, null, hadEffect);
  }

  /** Notes that a collection holds a value, under no key that is known. */
  public noteAdded(collection: Value, value: Value): void {
    this.store(this.cell(collection, CONTENTS + collection.cells!.size), value);
  }

  /**
   * A member of an instance or of a class is its own holder. A plain record or a collection belongs
   * to the first class that still holds it, or else to a variable outside the classes.
   */
  public static holderOf(cell: Cell, depth = DEEPEST_HOLDING): Cell | null {
    const { object } = cell;
    if (object === null || object.classes.length > 0 || cell.isLoose) {
      return cell;
    }
    object.heldIn = object.heldIn.filter((each) => each.value === object);
    const holders =
      depth === 0 ? [] : object.heldIn.map((each) => Memory.holderOf(each, depth - 1));
    return (
      holders.find((each) => Memory.classesOf(each).length > 0) ?? holders.find(Boolean) ?? null
    );
  }

  public static classesOf(holder: Cell | null): readonly ClassInfo[] {
    return holder?.object?.classes ?? NONE;
  }

  /** A function, or what the program finds ready made, such as `exports` and `globalThis`. */
  public static isGlobal({ classes, firstSeen, type }: Value): boolean {
    const isReadyMade = type === 'object' && firstSeen?.site.kind === 'value';
    return classes.length === 0 && (isReadyMade || type === 'function');
  }

  private static isWritten({ object, writer }: Cell): boolean {
    return writer !== null && writer !== object?.firstSeen;
  }

  private store(cell: Cell, value: Value | null): void {
    const canHold = cell.object !== null || cell.isLoose;
    if (canHold && value !== null && value !== cell.value && isObject(value)) {
      value.heldIn = extended(value.heldIn, cell);
    }
    cell.value = value;
  }

  private fieldOf({ classes, firstSeen, type }: Value, key: string): Field {
    const origin = classes.length > 0 && type !== 'collection' ? classes.at(-1) : firstSeen?.site;
    const fields = this.memberFields.get(origin) ?? new Map<string, Field>();
    let field = fields.get(key);
    if (field === undefined) {
      const member = classes.length > 0 ? `${classes[0].name}.${key}` : key;
      field = { name: key === CONTENTS ? 'a collection' : member, variable: null, changes: [] };
      this.memberFields.set(origin, fields.set(key, field));
    }
    return field;
  }
}

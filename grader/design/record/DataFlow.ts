import { extended, NONE } from '../../collections/smallLists';
import { Entry } from '../../run/guest/recordFormat';
import { CallStack, FrameState } from './CallStack';
import { Memory } from './Memory';
import { Member, Site, Variable } from './sites';
import { Cell, Change, isObject, Step, Value } from './steps';

/** Works out, for each step of one run, where its value came from and what it changed. */
export class DataFlow {
  public readonly changes: Change[] = [];
  public readonly promised: Step[] = [];

  /** The latest step that can have thrown. The exits on the way to a `catch` cannot. */
  private lastAction: Step | null = null;

  public constructor(
    private readonly memory: Memory,
    private readonly stack: CallStack,
  ) {}

  /** Completes a step that so far has only its operands as inputs. */
  public follow(step: Step, state: FrameState): void {
    this.followKind(step, state);
    if (state.returned.length > 0) {
      addInputs(step, state.returned);
      state.returned = NONE;
    }
    if (step.site.kind !== 'exit') {
      this.lastAction = step;
    }
  }

  /** What a built-in function does is put down to the step that called it. */
  public followBuiltIn(entry: Entry, object: Value, key: Value, value: Value): void {
    const state = this.stack.top();
    const step = state?.lastStep;
    if (!step) {
      return;
    }
    addInputs(step, step.args);
    addInputs(step, state.returned);
    if (entry === Entry.Print) {
      this.readPlainData(step, step.args);
    } else if (entry === Entry.Read) {
      this.memory.readMember(step, object, keyFrom(key), value);
    } else if (entry === Entry.Write) {
      this.changes.push(this.memory.write(step, this.memory.cell(object, keyFrom(key)), value));
    } else if (object.type === 'collection') {
      const hadEffect = key.text === 'true';
      this.changes.push(
        this.memory.changeContents(step, object, hadEffect, entry === Entry.Remove),
      );
      for (const added of entry === Entry.Add ? step.args : NONE) {
        if (isObject(added.value)) {
          this.memory.noteAdded(object, added.value);
        }
      }
    }
  }

  private followKind(step: Step, state: FrameState): void {
    const { site, value } = step;
    switch (site.kind) {
      case 'variable':
      case 'member':
        return this.read(step, state, value);
      case 'call':
        this.read(step, state);
        return separateArguments(step);
      case 'result':
        return this.finishCall(step, state);
      case 'parameter':
        this.findArgument(step);
        return this.write(step, state);
      case 'assign':
        this.read(step, state);
        return this.write(step, state);
      case 'return':
        state.lastReturn = step;
        // A 'return' whose value is used is an `await` or a `yield`.
        state.hasPaused ||= site.user !== null;
        return site.user === null ? undefined : this.stack.leave(step);
      case 'exit':
        return this.exit(step, state);
      case 'turn':
        if (site.writes.length > 0 && step.guard !== null) {
          this.memory.readAll(step, step.guard.value);
        }
        return this.write(step, state);
      case 'class':
        value.classes = [site.declares!, ...(value.prototype?.classes ?? [])];
        return;
      case 'contents':
        return site.reads.length > 0 ? this.read(step, state) : this.memory.readAll(step, value);
      case 'catch':
        addInputs(step, [this.lastAction!, ...this.lastAction!.args]);
        return this.write(step, state);
      case 'resume':
        step.inputs = [...(step.caller?.args ?? step.inputs)];
        return;
      default:
    }
  }

  private exit(step: Step, { lastReturn, hasPaused }: FrameState): void {
    const result = lastReturn?.site.user === null ? lastReturn : step;
    if (hasPaused) {
      this.promised.push(result);
    }
    this.stack.leave(result);
  }

  /** Matching by value also finds the argument behind `bind`, `apply`, `emit` and the like. */
  private findArgument(parameter: Step): void {
    const { caller, value, site } = parameter;
    const isCall = caller?.site.kind === 'call';
    const given = isCall ? caller.args : this.givenToAccessor();
    const inPlace: Step | undefined = given[site.extent];
    const same = inPlace?.value === value ? inPlace : given.find((each) => each.value === value);
    const sources = same ? [same] : [...given, ...(isCall ? caller.inputs : NONE)];
    // No call shows what a promise or a timer hands on, so it came from where it was first seen.
    const isHandedOn = caller === null && value.firstSeen !== parameter;
    addInputs(parameter, isHandedOn ? [value.firstSeen!] : sources);
    if (same === undefined) {
      this.readPlainData(parameter, sources);
    }
  }

  /** All that the caller has in hand, which for `+=` includes the getter's answer. */
  private givenToAccessor(): readonly Step[] {
    const caller = this.stack.belowTop();
    return caller === undefined ? NONE : [...caller.operands, ...caller.returned];
  }

  /** What a built-in gives depends on all that it was given. */
  private finishCall(result: Step, state: FrameState): void {
    const call: Step | undefined = result.inputs[0];
    if (call?.site.kind !== 'call') {
      return;
    }
    const receiver: Step | undefined = call.inputs[0];
    const isBuiltIn = state.returned.length === 0;
    const isOnCollection = receiver?.value.type === 'collection';
    if (isBuiltIn || isOnCollection) {
      addInputs(result, call.args);
      this.readPlainData(result, call.inputs);
      // JSON.stringify looks inside an instance. `push`, `bind` and `new` only keep it.
      const { type, classes } = result.value;
      if (!isOnCollection && type !== 'function' && classes.length === 0) {
        call.args.forEach(({ value }) => this.memory.readAll(result, value));
      } else {
        this.readPlainData(result, call.args);
      }
    }
    // A built-in function that the program has kept for later is, as a rule, a promise's `resolve`.
    const isThroughVariable = call.site.reads.length === 0 && receiver?.site.kind === 'variable';
    const callee = isThroughVariable ? receiver.value : call.reads.at(-1)?.value;
    if (isBuiltIn && callee?.type === 'function') {
      this.promised.push(result);
    }
  }

  /** Reads all that is in those of the sources' values that are collections or plain records. */
  private readPlainData(reader: Step, sources: readonly Step[]): void {
    for (const { value } of sources) {
      const isRecord = value.classes.length === 0 && !Memory.isGlobal(value);
      if (value.type === 'collection' || isRecord) {
        this.memory.readAll(reader, value);
      }
    }
  }

  private read(step: Step, state: FrameState, value?: Value): void {
    for (const target of step.site.reads) {
      if ('name' in target) {
        this.memory.read(step, this.cellOf(target, state), value);
        continue;
      }
      const object = valueAt(target.object, step);
      const wentThroughGetter = state.returned.length > 0;
      if (object !== undefined && !wentThroughGetter) {
        this.memory.readMember(step, object, keyOf(target, step), value);
      }
    }
  }

  private write(step: Step, state: FrameState): void {
    const { site, inputs } = step;
    // A pattern or a `++` does not give the value that is written.
    const isExact =
      site.kind === 'parameter' ||
      (site.isExact && !inputs.some((input) => input.site.kind === 'contents'));
    const value = isExact ? step.value : null;
    for (const target of site.writes) {
      if ('name' in target) {
        const change = this.memory.write(step, this.cellOf(target, state), value);
        if (target.isReassigned && site.kind === 'assign') {
          this.changes.push(change);
        }
        continue;
      }
      const object = valueAt(target.object, step);
      const wentThroughSetter = state.returned.at(-1)?.frame.routine.kind === 'accessor';
      if (object !== undefined && object.type !== 'primitive' && !wentThroughSetter) {
        const cell = this.memory.cell(object, keyOf(target, step));
        this.changes.push(this.memory.write(step, cell, value));
      }
    }
  }

  private cellOf(variable: Variable, usedIn: FrameState): Cell {
    let home = usedIn;
    while (home.frame.routine !== variable.routine && home.madeIn !== undefined) {
      home = home.madeIn;
    }
    home.variables ??= new Map();
    let cell = home.variables.get(variable);
    if (cell === undefined) {
      cell = this.memory.variableCell(variable, home.frame);
      home.variables.set(variable, cell);
    }
    return cell;
  }
}

function addInputs(step: Step, inputs: readonly Step[]): void {
  for (const input of inputs) {
    step.inputs = extended(step.inputs, input);
  }
}

/** A call's last operands are its arguments. The others say what is called. */
function separateArguments(call: Step): void {
  const { inputs, site } = call;
  if (site.args.length > 0) {
    const first = inputs.length - site.args.length;
    call.args = inputs.slice(first);
    call.inputs = first === 0 ? NONE : inputs.slice(0, first);
  }
}

/** The value that a site gave, for the step at that site or for one that uses it. */
function valueAt(site: Site, step: Step): Value | undefined {
  if (site === step.site) {
    return step.value;
  }
  for (const input of step.inputs) {
    if (input.site === site) {
      return input.value;
    }
  }
  return undefined;
}

function keyOf({ key }: Member, step: Step): string {
  return typeof key === 'string' ? key : keyFrom(valueAt(key, step));
}

/** An object that is a Map's key has no text, so it is named by the step that first saw it. */
function keyFrom(value: Value | undefined): string {
  return value?.text || `object ${value?.firstSeen?.index}`;
}

import { Entry, ENTRY_LENGTH, VALUE_TYPES } from '../../run/guest/recordFormat';
import { Memory } from './Memory';
import { Guard, Site, Target, Variable } from './sites';
import { Cell, Change, Frame, isObject, Run, Step, Value } from './steps';

/** A frame, with what is needed to make sense of its next step. */
interface OpenFrame extends Frame {
  readonly madeIn: OpenFrame | undefined;
  readonly variables: Map<Variable, Cell>;
  readonly guards: Map<Guard, Step>;

  /** Values that have been worked out, and not yet used. */
  readonly operands: Step[];

  /** What the frames that ran since its last step gave back. */
  returned: Step[];
  caller: Step | null;
  last: Step | null;
  lastTest: Step | null;
  result: Step | null;
  hasPaused: boolean;
}

const NONE: readonly Step[] = [];

/** Turns the recorder's numbers into steps that know what they depend on. */
export class Replay implements Run {
  public readonly steps: Step[] = [];
  public readonly changes: Change[] = [];
  public readonly prints: { step: Step | null; text: string }[] = [];
  public readonly promised: Step[] = [];
  private readonly values: Value[] = [];
  private readonly frames: OpenFrame[] = [];
  private readonly stack: OpenFrame[] = [];

  public constructor(
    record: Int32Array,
    sites: readonly Site[],
    private readonly memory: Memory,
    private readonly mainClass: string,
  ) {
    for (let at = 0; at < record.length; at += ENTRY_LENGTH) {
      const first = record[at];
      const second = record[at + 1];
      const third = record[at + 2];
      const fourth = record[at + 3];
      if (first === Entry.Value) {
        const codes = record.subarray(at + ENTRY_LENGTH, at + ENTRY_LENGTH + fourth);
        this.describe(VALUE_TYPES[second], this.values[third], codes);
        at += fourth;
      } else if (first < 0) {
        this.builtIn(first, this.values[second], this.values[third], this.values[fourth]);
      } else {
        if (sites[first].kind === 'enter') {
          this.open(sites[first], this.values[third], this.frames[fourth]);
        }
        this.step(sites[first], this.frames[second], this.values[third]);
      }
    }
  }

  private describe(type: Value['type'], prototype: Value | undefined, codes: Int32Array): void {
    this.values.push({
      type,
      text: codes.reduce((text, code) => text + String.fromCharCode(code), ''),
      prototype: prototype ?? null,
      classes: prototype?.classes ?? [],
      firstSeen: null,
      cells: null,
      heldIn: null,
    });
  }

  private open({ routine }: Site, self: Value, madeIn: OpenFrame | undefined): void {
    const caller = this.stack.at(-1);
    const isMain = routine.kind === 'module' || routine.class?.name === this.mainClass;
    // A free function may be a method in all but name: a mixin's, or a decorator's wrapper.
    const isBorrowed = self.type === 'object' && caller?.last?.inputs[0]?.value === self;
    const own = routine.class ?? (isBorrowed ? self.classes[0] : undefined);
    const behind = madeIn?.owner && !madeIn.routine.isStatic ? madeIn : caller;
    const actor = own && !routine.isStatic ? own : (behind?.actor ?? null);
    this.frames.push({
      routine,
      self: routine.isArrow ? (madeIn?.self ?? null) : self,
      owner: isMain ? null : (own ?? behind?.owner ?? null),
      actor: isMain ? null : actor,
      madeIn,
      variables: new Map(),
      guards: new Map(),
      operands: [],
      returned: [],
      caller: null,
      last: null,
      lastTest: null,
      result: null,
      hasPaused: false,
    });
  }

  private step(site: Site, frame: OpenFrame, value: Value): void {
    this.bringToTop(frame);
    const { operands, returned } = frame;
    let first = operands.length;
    while (first > 0 && operands[first - 1].site.user === site) {
      first--;
    }
    const step: Step = {
      index: this.steps.length,
      site,
      frame,
      value,
      inputs: first === operands.length ? [] : operands.splice(first),
      reads: [],
      guard: site.kind === 'exit' ? frame.lastTest : (frame.guards.get(site.guard!) ?? null),
      caller: frame.caller,
      args: NONE,
      turn: 0,
      arm: null,
    };
    if (site.kind !== 'enter') {
      value.firstSeen ??= step;
    }
    this.interpret(step, frame);

    if (returned.length > 0) {
      step.inputs.push(...returned);
      frame.returned = [];
    }
    for (const guard of site.guards) {
      frame.guards.set(guard, (frame.lastTest = step));
    }
    if (site.user !== null) {
      operands.push(step);
    }
    this.steps.push((frame.last = step));
  }

  /** A generator or an async function comes back without a call, and may leave without a sign. */
  private bringToTop(frame: OpenFrame): void {
    const top = this.stack.at(-1);
    const depth = top === frame || frame.last === null ? -1 : this.stack.lastIndexOf(frame);
    if (depth !== -1) {
      this.stack.length = depth + 1;
    } else if (top !== frame) {
      frame.caller = top?.last ?? null;
      this.stack.push(frame);
    }
  }

  private interpret(step: Step, frame: OpenFrame): void {
    const { site, value, inputs } = step;
    switch (site.kind) {
      case 'class':
        value.classes = [site.declares!, ...(value.prototype?.classes ?? [])];
        return;
      case 'parameter':
        return this.bindParameter(step, frame);
      case 'variable':
      case 'member':
        return this.read(step, frame, value);
      case 'contents':
        return site.reads.length > 0 ? this.read(step, frame) : this.memory.readAll(step, value);
      case 'call':
        this.read(step, frame);
        step.args = inputs.splice(inputs.length - site.args.length);
        return;
      case 'result':
        return this.finishCall(step, frame);
      case 'assign':
        this.read(step, frame);
        return this.write(step, frame);
      case 'turn':
        if (site.writes.length > 0 && step.guard !== null) {
          this.memory.readAll(step, step.guard.value);
        }
        return this.write(step, frame);
      case 'catch': {
        const cause = this.steps.findLast((each) => each.site.kind !== 'exit')!;
        inputs.push(cause, ...cause.args);
        return this.write(step, frame);
      }
      case 'resume':
        inputs.splice(0, inputs.length, ...(step.caller?.args ?? inputs));
        return;
      case 'return':
        frame.result = step;
        frame.hasPaused ||= site.user !== null;
        return site.user === null ? undefined : this.leave(step);
      case 'exit': {
        const result = frame.result?.site.user === null ? frame.result : step;
        this.promised.push(...(frame.hasPaused ? [result] : []));
        return this.leave(result);
      }
      default:
    }
  }

  private leave(result: Step): void {
    this.stack.pop();
    this.stack.at(-1)?.returned.push(result);
  }

  /** Matching by value also finds the argument behind `bind`, `apply`, `emit` and the like. */
  private bindParameter(step: Step, frame: OpenFrame): void {
    const { caller, value, site } = step;
    const isCall = caller?.site.kind === 'call';
    // An accessor is given what its caller has in hand, which for `+=` includes the getter's
    // answer.
    const { operands = NONE, returned = NONE } = this.stack.at(-2) ?? {};
    const given = isCall ? caller.args : [...operands, ...returned];
    const same = [given[site.extent], ...given].find((each) => each?.value === value);
    const sources = same ? [same] : [...given, ...(isCall ? caller.inputs : NONE)];
    // A promise or a timer hands on what no call shows. It came from where it was first seen.
    step.inputs.push(
      ...(caller === null && value.firstSeen !== step ? [value.firstSeen!] : sources),
    );
    if (same === undefined) {
      sources.forEach((source) => this.readPlain(step, source.value));
    }
    this.write(step, frame);
  }

  /** What a built-in gives depends on all that it was given. */
  private finishCall(step: Step, frame: OpenFrame): void {
    const [call] = step.inputs;
    if (call?.site.kind !== 'call') {
      return;
    }
    const [receiver] = call.inputs;
    const isBuiltIn = frame.returned.length === 0;
    const isOnCollection = receiver?.value.type === 'collection';
    if (isBuiltIn || isOnCollection) {
      step.inputs.push(...call.args);
      // JSON.stringify looks inside an instance. A collection's methods, `bind` and `new` only keep
      // it.
      const looksInside =
        !isOnCollection && step.value.type !== 'function' && step.value.classes.length === 0;
      call.inputs.forEach(({ value }) => this.readPlain(step, value));
      call.args.forEach(({ value }) =>
        looksInside ? this.memory.readAll(step, value) : this.readPlain(step, value),
      );
    }
    // A built-in function that the program has kept for later is, as a rule, a promise's `resolve`.
    const callee =
      call.site.reads.length === 0 && receiver?.site.kind === 'variable'
        ? receiver.value
        : call.reads.at(-1)?.value;
    if (isBuiltIn && callee?.type === 'function') {
      this.promised.push(step);
    }
  }

  private readPlain(step: Step, value: Value): void {
    const isRecord = value.classes.length === 0 && !Memory.isGlobal(value);
    if (value.type === 'collection' || isRecord) {
      this.memory.readAll(step, value);
    }
  }

  private read(step: Step, frame: OpenFrame, value?: Value): void {
    for (const target of step.site.reads) {
      if ('name' in target) {
        this.memory.read(step, this.variableCell(target, frame), value);
      } else if (frame.returned.length === 0) {
        const member = Replay.memberOf(step, target);
        member && this.memory.readMember(step, ...member, value);
      }
    }
  }

  private write(step: Step, frame: OpenFrame): void {
    const { site, inputs } = step;
    // A pattern or a `++` does not give the value that is written.
    const isExact =
      site.kind === 'parameter' || (site.isExact && inputs.at(-1)?.site.kind !== 'contents');
    const value = isExact ? step.value : null;
    for (const target of site.writes) {
      if ('name' in target) {
        const change = this.memory.write(step, this.variableCell(target, frame), value);
        this.changes.push(...(target.isReassigned && site.kind === 'assign' ? [change] : []));
        continue;
      }
      const member = Replay.memberOf(step, target);
      const wentThroughSetter = frame.returned.at(-1)?.frame.routine.kind === 'accessor';
      if (member && member[0].type !== 'primitive' && !wentThroughSetter) {
        this.changes.push(this.memory.write(step, this.memory.cell(...member), value));
      }
    }
  }

  private builtIn(entry: Entry, object: Value, key: Value, value: Value): void {
    const frame = this.stack.at(-1);
    const step = frame?.last;
    if (entry === Entry.Print) {
      this.prints.push({ step: step ?? null, text: object.text });
    }
    if (!step || entry === Entry.End) {
      return;
    }
    step.inputs.push(...step.args, ...frame.returned);
    if (entry === Entry.Print) {
      step.args.forEach((each) => this.readPlain(step, each.value));
    } else if (entry === Entry.Read) {
      this.memory.readMember(step, object, Replay.keyOf(key), value);
    } else if (entry === Entry.Write) {
      const cell = this.memory.cell(object, Replay.keyOf(key));
      this.changes.push(this.memory.write(step, cell, value));
    } else if (object.type === 'collection') {
      this.changes.push(
        this.memory.rework(step, object, key.text === 'true', entry === Entry.Remove),
      );
      const added = entry === Entry.Add ? step.args.filter((each) => isObject(each.value)) : [];
      added.forEach((each) => this.memory.keep(object, each.value));
    }
  }

  private variableCell(variable: Variable, from: OpenFrame): Cell {
    let frame = from;
    while (frame.routine !== variable.routine && frame.madeIn !== undefined) {
      frame = frame.madeIn;
    }
    if (!frame.variables.has(variable)) {
      frame.variables.set(variable, this.memory.variableCell(variable, frame));
    }
    return frame.variables.get(variable)!;
  }

  private static memberOf(step: Step, target: Exclude<Target, Variable>): [Value, string] | null {
    const valueAt = (site: Site): Value | undefined =>
      (site === step.site ? step : step.inputs.find((each) => each.site === site))?.value;
    const object = valueAt(target.object);
    const key = typeof target.key === 'string' ? target.key : Replay.keyOf(valueAt(target.key));
    return object === undefined ? null : [object, key];
  }

  private static keyOf(key: Value | undefined): string {
    return key?.text || `object ${key?.firstSeen?.index}`;
  }
}

import { NONE } from '../../collections/smallLists';
import { Entry, ENTRY_LENGTH, VALUE_TYPES } from '../../run/guest/recordFormat';
import { CallStack, FrameState } from './CallStack';
import { DataFlow } from './DataFlow';
import { Memory } from './Memory';
import { Site, SiteKind } from './sites';
import { Change, Print, Run, Step, Value } from './steps';

/** A function can be given only so many arguments. */
const CODES_AT_ONCE = 1000;

/** Turns the recorder's numbers into steps that know what they depend on. */
export class Replay implements Run {
  public readonly steps: Step[] = [];
  public readonly values: Value[] = [];
  public readonly timesRun: Int32Array;
  public readonly prints: Print[] = [];
  public readonly changes: readonly Change[];
  public readonly promised: readonly Step[];
  private readonly byKind = new Map<SiteKind, Step[]>();

  public constructor(
    record: Int32Array,
    sites: readonly Site[],
    memory: Memory,
    mainClass: string,
  ) {
    const stack = new CallStack(mainClass);
    const flow = new DataFlow(memory, stack);
    this.timesRun = new Int32Array(sites.length);
    this.changes = flow.changes;
    this.promised = flow.promised;
    this.replay(record, sites, stack, flow);
  }

  public stepsOf(kind: SiteKind): readonly Step[] {
    return this.byKind.get(kind) ?? NONE;
  }

  private replay(
    record: Int32Array,
    sites: readonly Site[],
    stack: CallStack,
    flow: DataFlow,
  ): void {
    const { values } = this;
    for (let at = 0; at < record.length; at += ENTRY_LENGTH) {
      const first = record[at];
      const second = record[at + 1];
      const third = record[at + 2];
      const fourth = record[at + 3];
      if (first >= 0) {
        const site = sites[first];
        if (site.kind === 'enter') {
          stack.enter(site.routine, values[third], fourth);
        }
        this.addStep(site, stack.switchTo(second), values[third], flow);
      } else if (first === Entry.Value) {
        const prototype = third === -1 ? null : values[third];
        const text = textAt(record, at + ENTRY_LENGTH, fourth);
        values.push(newValue(VALUE_TYPES[second], text, prototype));
        at += fourth;
      } else if (first !== Entry.End) {
        if (first === Entry.Print) {
          this.prints.push({ step: stack.top()?.lastStep ?? null, text: values[second].text });
        }
        flow.followBuiltIn(first, values[second], values[third], values[fourth]);
      }
    }
  }

  private addStep(site: Site, state: FrameState, value: Value, flow: DataFlow): void {
    const step: Step = {
      index: this.steps.length,
      site,
      frame: state.frame,
      value,
      inputs: takeOperands(site, state.operands),
      reads: NONE,
      guard: guardOf(site, state),
      caller: state.caller,
      args: NONE,
      turn: 0,
      arm: null,
    };
    if (site.kind !== 'enter') {
      value.firstSeen ??= step;
    }
    flow.follow(step, state);

    for (const guard of site.guards) {
      (state.guards ??= new Map()).set(guard, step);
      state.lastTest = step;
    }
    if (site.user !== null) {
      state.operands.push(step);
    }
    state.lastStep = step;
    this.steps.push(step);
    this.timesRun[site.id]++;
    (this.byKind.get(site.kind) ?? this.byKind.set(site.kind, []).get(site.kind)!).push(step);
  }
}

/** Takes the values that were worked out for a site off the end of the list. */
function takeOperands(site: Site, operands: Step[]): readonly Step[] {
  let count = 0;
  while (count < operands.length && operands[operands.length - 1 - count].site.user === site) {
    count++;
  }
  if (count === 0) {
    return NONE;
  }
  return count === 1 ? [operands.pop()!] : operands.splice(-count);
}

function guardOf({ kind, guard }: Site, state: FrameState): Step | null {
  if (kind === 'exit') {
    return state.lastTest;
  }
  return guard === null ? null : (state.guards?.get(guard) ?? null);
}

function newValue(type: Value['type'], text: string, prototype: Value | null): Value {
  const classes = prototype?.classes ?? NONE;
  return { type, text, prototype, classes, firstSeen: null, cells: null, heldIn: NONE };
}

function textAt(record: Int32Array, start: number, length: number): string {
  const end = start + length;
  let text = '';
  for (let at = start; at < end; at += CODES_AT_ONCE) {
    const codes = record.subarray(at, Math.min(at + CODES_AT_ONCE, end));
    text += Reflect.apply(String.fromCharCode, null, codes);
  }
  return text;
}

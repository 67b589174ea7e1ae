/** Finds the calls by which one class tells another what the value of a field is to be. */
import { groupBy } from '../../collections/groupBy';
import { Memory } from '../record/Memory';
import { Change, isObject, Step, Value } from '../record/steps';
import { Observation } from './Observation';

/** A change that a method made to its own object, for a call from another class. */
export interface Request {
  readonly change: Change;
  readonly call: Step;

  /** The parameters that the new value came from, or the answers of the caller's own functions. */
  readonly given: readonly Step[];

  /** Whether the old value went into the new one. */
  readonly accumulates: boolean;
}

export interface Setting extends Request {
  /** The call does nothing that matters but copy its arguments into fields. */
  readonly isPlain: boolean;

  /** The call changes nothing else that matters. */
  readonly isAlone: boolean;

  /** Whatever else the call does, the caller picks the value: by a constant, or by a flip. */
  readonly isDictated: boolean;
}

export function settingsIn(seen: Observation): Setting[] {
  const requests = seen.changes
    .filter(({ step }) => seen.isLive(step))
    .map(requestFor)
    .filter((request) => request !== undefined);
  const byCall = new Map(groupBy(requests, ({ call }) => call));

  return groupBy(requests, ({ change }) => change.step.site).flatMap(([, toOnePlace]) => {
    const results = new Set(toOnePlace.map(({ change }) => change.after?.text));
    const flips = results.has('true') && results.has('false');
    const constants = new Set(toOnePlace.map(argumentsOf));

    return groupBy(toOnePlace, ({ call }) => call.site).flatMap(([, fromOnePlace]) => {
      const isConstant =
        new Set(fromOnePlace.map(argumentsOf)).size === 1 && fromOnePlace.length > 1;
      return fromOnePlace.map((request) => ({
        change: request.change,
        call: request.call,
        given: request.given,
        accumulates: request.accumulates,
        isPlain: byCall.get(request.call)!.every(isCopy),
        isAlone: byCall.get(request.call)!.length === 1,
        isDictated:
          request.given.length === 0
            ? flips && request.accumulates
            : isConstant &&
              (!request.accumulates || constants.size > 1) &&
              request.given.every(isPlainData),
      }));
    });
  });
}

function requestFor(change: Change): Request | undefined {
  const { step, cell, after } = change;
  const call = callFromOutside(change);
  if (call === undefined) {
    return undefined;
  }

  const sources = sourcesOf(step, call);
  const isOldValue = ({ index, reads }: Step): boolean =>
    index > call.index && reads.some((read) => read.cell === cell && read.writer !== step);
  const isGiven = ({ site, caller, frame }: Step): boolean =>
    site.kind === 'parameter'
      ? caller === call
      : site.kind === 'return' && frame.owner === call.frame.owner;
  // A test can copy an argument too: `if (isOpen) this.isOpen = true;`.
  const tested = step.guard === null ? [] : sourcesOf(step.guard, call).filter(isGiven);
  const given = [...new Set([...sources.filter(isGiven), ...tested.filter(isPlainData)])];
  const isAddOrTake =
    cell.object?.type === 'collection' && after === null && step.site.kind === 'call';
  if (isAddOrTake) {
    // To pour one collection into another can replace it as surely as an assignment does.
    const poured = given.filter(({ value }) => value.type === 'collection');
    return poured.length === 0 ? undefined : { change, call, given: poured, accumulates: false };
  }
  return { change, call, given, accumulates: sources.some(isOldValue) };
}

/** The call by which another class led an object to change itself, unless it was being built. */
function callFromOutside({ step, holder }: Change): Step | undefined {
  const classes = Memory.classesOf(holder);
  let each: Step | null = step;
  while (each !== null && classes.includes(each.frame.owner!)) {
    if (each.frame.routine.kind === 'constructor') {
      return undefined;
    }
    each = each.caller;
  }
  return each === null || each === step ? undefined : each;
}

/** Where values came from, through the method's own variables and no further than its arguments. */
function sourcesOf(step: Step, call: Step): Step[] {
  const found = new Set<Step>().add(step);
  for (const { index, inputs, reads } of found) {
    if (index > call.index) {
      for (const input of inputs) {
        found.add(input);
      }
      for (const { cell, writer } of reads) {
        if (cell.object === null && writer !== null) {
          found.add(writer);
        }
      }
    }
  }
  return [...found];
}

/** Whether the field just takes on what the caller gave. */
export function isCopy({ change, given, accumulates }: Request): boolean {
  const isSameValue = ({ value }: Step): boolean =>
    value === change.after || (isObject(value) && value.classes.length === 0 && !accumulates);
  return given.some(isSameValue) || (given.length > 0 && !accumulates && isBoolean(change.after));
}

function isPlainData({ value }: Step): boolean {
  return !isObject(value) || isRecord(value);
}

function argumentsOf({ given }: Request): string {
  return given.map(({ value }) => value.text).join();
}

function isRecord(value: Value): boolean {
  return value.type === 'object' && value.classes.length === 0;
}

function isBoolean(value: Value | null): boolean {
  return value?.text === 'true' || value?.text === 'false';
}

import { groupBy } from '../../collections/groupBy';
import { Observation } from '../reading/Observation';
import { isCopy, Setting, settingsIn } from '../reading/setters';
import { isControl, readsIn, slice } from '../reading/slices';
import { Cell, Read, stackOf, Step } from '../record/steps';
import { DesignRule, Sighting } from './rule';

/** With this many fields that others both get and set, a class is a struct with extra steps. */
const FIELDS_OF_A_STRUCT = 3;

/** Catches `account.setBalance(account.getBalance() - amount)`, whatever the setter also does. */
export const bareSetter: DesignRule = {
  restsOnTurns: true,
  why: 'Asking for a value, deciding, and then setting it is a public field with extra steps.',
  nextStep:
    'Replace the getter and the setter by one method that does the whole step inside the ' +
    'class. First values go to the constructor.',

  find(seen, { nameOf }) {
    // To take an event out and put the next one in is what a store is for.
    const settings = settingsIn(seen).filter(
      ({ change, isPlain }) =>
        (isPlain && change.cell.object!.type !== 'collection' && change.after?.type !== 'object') ||
        !seen.loop?.store.has(change.cell.field),
    );
    const sightings = groupBy(settings, ({ call }) => call.site).flatMap(([at, all]) => {
      const doubt = 'the method does a step of its own with the value';
      const found = all.find((each) => isSetAfterAsking(each) || isWorkedOnElsewhere(each));
      if (found === undefined) {
        return [];
      }
      const { change, call } = found;
      const setter = change.step.site.routine.name;
      const saw =
        `${nameOf(call.frame)} asked about ${change.cell.field.name}, ` +
        `and then set it through ${setter}`;
      const isSure =
        isSetAfterAsking(found) ||
        isCopy(found) ||
        found.accumulates ||
        !gotAsItIs(dataBehind(found), found);
      return [{ at, step: call, saw, doubt: isSure ? undefined : doubt }];
    });
    return [
      ...sightings,
      ...(sightings.some(({ doubt }) => !doubt) ? [] : structs(settings, seen)),
    ];
  },
};

/** `seat(customer)` after `isFree()` is telling. `setWaiting(null)` dictates the state itself. */
function isSetAfterAsking(setting: Setting): boolean {
  const { change, call, isPlain, isDictated } = setting;
  const guards = isPlain || isDictated ? stackOf(call).map(({ guard }) => guard) : [];
  const conditions = behind(guards, call, () => true);
  return isDictated ? readsOf(change.cell, conditions).length > 0 : gotAsItIs(conditions, setting);
}

/** Whether the field's value went out to the caller, was worked on there, and came back. */
function isWorkedOnElsewhere(setting: Setting): boolean {
  const { change, call, given, isPlain, isAlone } = setting;
  if (given.length === 0 || !(isAlone || isCopy(setting))) {
    return false;
  }
  const tainted = new Set<Step | null>();
  for (const step of dataBehind(setting).sort((a, b) => a.index - b.index)) {
    if (
      step.inputs.some((input) => tainted.has(input)) ||
      step.reads.some(({ cell, writer }) => cell === change.cell || tainted.has(writer))
    ) {
      tainted.add(step);
    }
  }
  const outside = [...tainted].filter((step) => step!.frame.owner === call.frame.owner);
  const values = new Set([...outside, ...given].map((step) => step!.value));
  return given.some((step) => tainted.has(step)) && (isPlain || values.size > 1);
}

function dataBehind({ given, call, isPlain }: Setting): Step[] {
  const steps = behind(given, call, (step) => !isControl(step));
  // The caller may keep what it got in a field of its own, from one turn to the next.
  const kept = readsIn(steps)
    .flatMap(({ cell, writer }) =>
      isPlain && cell.object === call.frame.self && writer?.turn !== call.turn
        ? (writer ?? [])
        : [],
    )
    .flatMap((writer) => behind([writer], writer, (step) => !isControl(step)));
  return [...steps, ...kept];
}

function behind(
  start: readonly (Step | null)[],
  call: Step,
  through: (step: Step) => boolean,
): Step[] {
  const isInTurn = (step: Step): boolean => step.turn === call.turn && through(step);
  // What the caller keeps in its own fields and variables is still the caller's work.
  const isCallers = ({ cell, writer }: Read): boolean =>
    cell.object === null ||
    cell.field.changes.length === 0 ||
    writer?.frame.owner === call.frame.owner;
  return slice(start, isInTurn, isCallers).filter(isInTurn);
}

function readsOf(cell: Cell, steps: readonly Step[]): Read[] {
  return readsIn(steps).filter((read) => read.cell === cell);
}

/** Whether the caller got the field's very value, and not just an answer about it. */
function gotAsItIs(steps: readonly Step[], { change, call }: Setting): boolean {
  const isHandedOver = ({ site, inputs, value }: Step): boolean =>
    site.kind === 'member' ||
    inputs.some((each) => each.site.kind === 'return' && each.value === value);
  const got = steps.filter((step) => step.frame.owner === call.frame.owner && isHandedOver(step));
  return readsOf(change.cell, steps).some((read) => got.some(({ value }) => value === read.value));
}

function structs(settings: readonly Setting[], seen: Observation): Sighting[] {
  const sets = settings.filter(
    (each) => (each.isPlain || each.isDictated) && each.call.turn > 0 && !isOnNewObject(each),
  );
  const got = new Set(
    sets.length === 0
      ? []
      : seen.runs.flatMap((run) =>
          run
            .stepsOf('return')
            .filter((step) => seen.isLive(step))
            .flatMap(cellsGotBy),
        ),
  );
  const pairs = sets.filter(({ change }) => got.has(change.cell));
  return groupBy(pairs, ({ change }) => change.holder!.object!).flatMap(([object, all]) => {
    const { size } = new Set(all.map(({ change }) => change.cell));
    const saw = `other classes both got and set ${size} fields of one ${object.classes[0].name}`;
    return size < FIELDS_OF_A_STRUCT ? [] : [{ at: all[0].call.site, step: all[0].call, saw }];
  });
}

function cellsGotBy(step: Step): Cell[] {
  const { turn, site, caller, frame, value } = step;
  const isAnswer = turn > 0 && site.kind === 'return' && caller?.frame.owner !== frame.owner;
  if (!isAnswer) {
    return [];
  }
  const sources = slice(
    [step],
    (each) => each.frame === frame,
    ({ cell }) => cell.object === null,
  );
  return readsIn(sources)
    .filter((read) => read.value === value)
    .map(({ cell }) => cell);
}

/** `const event = new Event(); event.setTime(time);` is a long-winded constructor, and no more. */
function isOnNewObject({ change, call }: Setting): boolean {
  const made = change.holder!.object!.firstSeen;
  return made?.turn === call.turn && stackOf(made).some(({ frame }) => frame === call.frame);
}

/**
 * Next steps for the rules about the event loop. These are large changes, so each warns that the
 * score may fall until it is finished.
 */
import { placeOf } from '../../submission/finding';
import { ClassInfo } from '../record/sites';
import { Field, Step } from '../record/steps';
import { listOf, Uses } from './Uses';

const SCHEDULING =
  'Where a branch schedules an event, pass in the object that takes events, or return the time ' +
  'of the new event for the caller to schedule.';

const IN_ONE_GO =
  "Do it in one go: while one class still changes a field of the other's, your level is lower.";

export function forLoopDecides(step: Step, uses: Uses): string {
  const { seen } = uses;
  const runner = step.frame.owner;
  const tested = uses.isFork(step) ? seen.stateBehind(step).map(({ cell }) => cell.field) : [];
  const owners = tested.flatMap((field) => uses.ownerOf(field) ?? []);
  const isApartFromLoop = (owner: ClassInfo): boolean =>
    ![runner, ...seen.loop!.machinery].some((part) => seen.derives(owner, part));
  const home = owners.find(isApartFromLoop);
  const repair =
    home === undefined
      ? splitClass(owners[0] ?? runner, tested, step, uses)
      : moveTestInto(home, step, uses);
  return `${repair} ${SCHEDULING} ${IN_ONE_GO}`;
}

/** For a test of state that already has a class of its own. */
function moveTestInto({ name }: ClassInfo, step: Step, uses: Uses): string {
  const member = uses.memberAt(step);
  const runner = step.frame.owner;
  const own = uses.stateOf(runner);
  const along = own.length === 0 ? '' : ` Take along any of ${listOf(own)} that they use.`;
  return (
    `Move the test at ${placeOf(step.site)}, with all of its branches, out of ` +
    `${member.name} into a new method of ` +
    `${name}. So too each other test of ${name}'s state there, and any variable that the ` +
    `branches change, with all the code that uses it.${along} ` +
    `${runner?.name ?? uses.mainClass} then only tells ${name} what has happened.`
  );
}

/** For a test of state that lies in one of the event loop's own classes. */
function splitClass(
  holder: ClassInfo | null,
  tested: readonly Field[],
  step: Step,
  uses: Uses,
): string {
  const member = uses.memberAt(step);
  const name = holder?.name ?? uses.mainClass;
  const fields = [...uses.stateOf(holder), ...tested];
  const users = uses
    .usersOf(fields)
    .filter(({ routine }) => routine.class === holder && !routine.isArrow);
  const code = listOf([member, ...users]);
  const what =
    fields.length > 0
      ? `${listOf(fields)}, with the code in ${code} that uses them`
      : `the choices in ${code}, with their state`;
  return (
    `${name} both runs or stores events and holds the state, so split it. Make a new class, and ` +
    `move into it ${what}, and any other field or total that this code changes. ` +
    'The code that runs the events then only tells one object of the new class what has happened.'
  );
}

export function forNoEventLoop(
  step: Step | undefined,
  uses: Uses,
  kinds: readonly string[],
): string {
  const [first = 'an input', ...later] = kinds;
  const place = step === undefined ? 'the one pass' : `the pass in ${uses.memberAt(step).name}`;
  return (
    'Add a new class that keeps pending events in an array, with schedule(event), and a run() ' +
    'that takes the earliest and runs it until none is left. Then replace ' +
    `${place}: schedule an event for ${first}, each time, and have the code that works out the ` +
    `time of ${later.join(' or ') || 'what follows'} schedule an event for it. ` +
    'That event must itself change the state, in place of any sum that did. ' +
    'Keep the state and its tests out of the new class. ' +
    'Cases may fail, and the score fall, until both kinds of event run.'
  );
}

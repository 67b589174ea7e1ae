/** Next steps for the rules about who changes what. Each leaves the program compiling. */
import { placeOf } from '../../submission/finding';
import { Cell, Change, stackOf, Step } from '../record/steps';
import { canMoveWhole, moveProcedure, recordIntoClass } from './procedures';
import { fillsIn, isProcedure, listOf, Uses } from './Uses';

const PRIVATE_LAST = 'Make a field private only once no other class uses it.';

export function forOutsideWrite(step: Step, uses: Uses): string | undefined {
  const change = changeAt(step, uses, ({ cell }) => cell.object?.type !== 'collection');
  const cell = change.cell.object!.classes.length > 0 ? change.cell : change.holder;
  const owner = cell && uses.ownerOf(cell.field)?.name;
  if (!owner) {
    return change.cell.object!.classes.length === 0
      ? recordIntoClass(change, uses)
      : intoNewClass(change.cell, step, uses);
  }
  const writer = uses.memberAt(step);
  const { name } = cell.field;
  if (fillsIn(change)) {
    const fields = uses.seen.changes
      .filter((each) => each.step.frame === step.frame && each.holder?.object === cell.object)
      .map((each) => each.holder!.field);
    return (
      `${writer.name} makes a new ${owner}, and then fills it in. ` +
      `Give the constructor of ${owner} a parameter for ${listOf(fields)}, ` +
      `and pass each value to 'new ${owner}(...)'.`
    );
  }
  if (canMoveWhole(writer) && uses.homeOf(writer) === owner) {
    return `${moveProcedure(writer, owner, uses)} ${PRIVATE_LAST}`;
  }
  return (
    `Move the lines of ${writer.name} that change ${name}, with any test of ${owner}'s fields ` +
    `that leads to them, into a new method of ${owner}, named for what happens. Call it from ` +
    `there.${orMoveField(cell, step, uses)} ${PRIVATE_LAST}`
  );
}

export function forBareSetter(call: Step, uses: Uses): string | undefined {
  const change = uses.seen.changes.find(
    ({ step, cell }) => cell.object !== null && step !== call && stackOf(step).includes(call),
  );
  const cell = change?.holder ?? undefined;
  const owner = cell && uses.ownerOf(cell.field)?.name;
  return (
    owner &&
    `Move the code that asks about ${cell.field.name} and then sets it at ${placeOf(call.site)}, ` +
      `with the whole of any 'if' around it, into one new method of ${owner} that uses its own ` +
      'fields. Let it return what the caller still needs to know. ' +
      `Delete ${change!.step.site.routine.name} once no other class calls it.` +
      orMoveField(cell, call, uses)
  );
}

export function forLeakedCollection(step: Step, uses: Uses): string | undefined {
  const { cell, holder } = changeAt(step, uses, ({ cell }) => cell.object?.type === 'collection');
  const owner = holder && uses.ownerOf(holder.field)?.name;
  return owner
    ? `Move the lines of ${uses.memberAt(step).name} that change ${holder.field.name} into a new ` +
        `method of ${owner}, which returns any item that the caller needs. Call it from there.` +
        `${orMoveField(holder, step, uses)} ${PRIVATE_LAST}`
    : intoNewClass(holder ?? cell, step, uses);
}

export function forSharedVariable(step: Step, uses: Uses): string | undefined {
  const field = uses.fieldChangedAt(step);
  if (field === undefined) {
    return undefined;
  }
  const changers = uses
    .usersOf([field])
    .filter(({ routine }) => routine.name !== 'main' && routine.kind !== 'module');
  const classes = new Set(
    changers.map(({ routine }) => (isProcedure(routine) ? null : routine.class)),
  );
  const [only] = classes;
  return classes.size === 1 && only !== null
    ? `Make ${field.name} a field of ${only.name}, the one class that changes it. Give ` +
        `${only.name} a method for what other code needs from it, and hand that code the object.`
    : `Make a new class with ${field.name} as its field, ` +
        `and move the lines of ${changers.map(({ name }) => name).join(' and ') || 'main'} ` +
        'that test or change it into methods of that class. Make one object of it, and pass that ' +
        'to each class that reads or changes it.';
}

/** For what the main class or a plain record holds, neither of which should gain a method. */
function intoNewClass({ field }: Cell, step: Step, uses: Uses): string {
  return (
    `Make a new class that holds ${listOf([field])}, with a method for each way in which it is ` +
    `changed, as ${uses.memberAt(step).name} does at ${placeOf(step.site)}. Make one object of ` +
    `it in ${uses.mainClass}, and pass that to each class that needs it.`
  );
}

function changeAt(step: Step, { seen }: Uses, fits: (change: Change) => boolean): Change {
  return seen.changes.find(
    (each) => each.step === step && each.cell.object !== null && fits(each),
  )!;
}

/**
 * Offers another repair: to move the field to the class that changes it. It is not offered if that
 * class is part of the event loop, where a later rule would send the field back. Nor is it if
 * several objects have the field, or several change it.
 */
function orMoveField({ field }: Cell, step: Step, uses: Uses): string {
  const { seen } = uses;
  const { owner, routine } = step.frame;
  const wouldComeBack = seen.isMachinery(step.frame) && !seen.loop?.store.has(field);
  const changes = seen.runs.at(-1)!.changes.filter(({ holder }) => holder?.field === field);
  const holders = new Set(changes.map(({ holder }) => holder!.object));
  const users = new Set(
    changes.filter((each) => each.step.frame.owner === owner).map((each) => each.step.frame.self),
  );
  if (
    owner === null ||
    isProcedure(routine) ||
    wouldComeBack ||
    holders.size > 1 ||
    users.size > 1
  ) {
    return '';
  }
  const others = uses.usersOf([field]).filter((each) => each.routine.class !== owner);
  const along = others.length > 0 ? `, along with the code in ${listOf(others)} that uses it` : '';
  return ` Or move ${listOf([field])} itself into ${owner.name}${along}.`;
}

/** Next steps for work that lies in the main class or in procedures. */
import { groupBy } from '../../collections/groupBy';
import { closure } from '../../collections/sets';
import { placeOf } from '../../submission/finding';
import { Change, Field, Step } from '../record/steps';
import { isProcedure, listOf, Member, Uses } from './Uses';

export function forNoMethods(uses: Uses): string | undefined {
  return moveEasiestProcedure(uses) ?? moveLinesThatChangeState(uses);
}

/** The easiest to move changes the fields of one class only, and has least to take along. */
function moveEasiestProcedure(uses: Uses): string | undefined {
  const changesInLoop = ({ changes }: Field): boolean =>
    changes.some(({ step }) => step.turn > 0 && uses.seen.isLive(step));
  const isMovable = ({ routine, writes }: Member): boolean =>
    routine.name !== 'main' &&
    !routine.isArrow &&
    routine.kind !== 'module' &&
    [...writes].some(changesInLoop);
  const burdenOf = (member: Member): number => uses.helpersOf(member).length + member.globals.size;
  const onlyClassChangedBy = ({ writes }: Member): string | undefined => {
    const owners = groupBy([...writes], (field) => uses.ownerOf(field)?.name);
    return owners.length === 1 ? owners[0][0] : undefined;
  };

  const easiest = uses
    .all()
    .filter(isMovable)
    .sort((a, b) => burdenOf(a) - burdenOf(b))
    .find(onlyClassChangedBy);
  if (easiest === undefined) {
    return undefined;
  }
  const owner = onlyClassChangedBy(easiest)!;
  return `${moveProcedure(easiest, owner, uses)} Leave the fields public for now.`;
}

function moveLinesThatChangeState(uses: Uses): string | undefined {
  const { seen } = uses;
  const change = seen.changes.find(
    ({ step, cell }) =>
      step.turn > 0 &&
      cell.object?.type !== 'collection' &&
      seen.isLive(step) &&
      seen.signatures.isSpecific(seen.signatures.ofSite(step.site)),
  );
  if (change === undefined) {
    return undefined;
  }
  const { field, object } = change.cell;
  if (object?.type === 'object' && object.classes.length === 0) {
    return recordIntoClass(change, uses);
  }
  const owner = uses.ownerOf(field)?.name;
  const lines =
    `the lines of ${uses.memberAt(change.step).name} that change ${listOf([field])}, ` +
    `such as line ${change.step.site.line},`;
  return owner === undefined
    ? `Make a new class with ${listOf([field])} as a field. Move ${lines} into a method of it. ` +
        'Make one object of that class, call the method on it, and read the value from it.'
    : `Move ${lines} into a new method of ${owner}, and call that. ` +
        'Leave the fields public for now.';
}

export function forWorkOutsideObjects(step: Step, uses: Uses): string | undefined {
  const member = uses.memberAt(step);
  if (uses.seen.loop?.starts.includes(step)) {
    return moveLoop(member, uses);
  }

  const fields = fieldsAt(step, uses);
  if (fields.length === 0) {
    return undefined;
  }
  const owner = uses.ownerOf(fields[0])?.name;
  if (owner === undefined || (member.routine.isStatic && member.routine.class?.name === owner)) {
    const helpers = owner ? '' : helpersNote(member, uses);
    return (
      `Keep ${listOf(fields)} in an instance of ${owner ?? 'a new class'}, and make the code in ` +
      `${member.name} that tests or changes them an instance method of it.${helpers} ` +
      "Make one object with 'new', and tell it what happens. " +
      `${uses.mainClass} may ask it for totals after the run.`
    );
  }
  if (canMoveWhole(member)) {
    return moveProcedure(member, owner, uses);
  }
  const at = placeOf(step.site);
  const what = uses.isFork(step)
    ? `the test at ${at}, with all of its branches,`
    : `the line ${at}`;
  return (
    `Move ${what} out of ${member.name} into a new method of ${owner}, ` +
    `which has ${listOf(fields)}. Pass it what the branches use.${helpersNote(member, uses)} ` +
    'Then just call it.'
  );
}

/** The event loop goes to the class that keeps the pending events, if there is one. */
function moveLoop(member: Member, uses: Uses): string {
  const stores = [...uses.seen.loop!.store].filter((field) => uses.isWritten(field));
  const owner = stores.map((field) => uses.ownerOf(field)).find(Boolean)?.name;
  if (owner !== undefined && canMoveWhole(member)) {
    return moveProcedure(member, owner, uses);
  }
  const home =
    owner ??
    'a new class, in a file of its own, ' +
      'which also takes over the pending events and the code that adds to them';
  return (
    `Move the event loop, with its body, out of ${member.name} into a method run() of ${home}. ` +
    `Pass it the objects that the body uses.${helpersNote(member, uses)} ` +
    `${uses.mainClass} then only calls run().`
  );
}

/** The fields that a step tests, or else the one that it changes. */
function fieldsAt(step: Step, uses: Uses): Field[] {
  if (uses.isFork(step)) {
    return uses.seen.stateBehind(step).map(({ cell }) => cell.field);
  }
  const changed = uses.fieldChangedAt(step);
  return changed === undefined ? [] : [changed];
}

/** `main` has to stay where it is, so only lines of it can move. */
export function canMoveWhole({ routine }: Member): boolean {
  return isProcedure(routine) && routine.name !== 'main';
}

export function moveProcedure(member: Member, owner: string, uses: Uses): string {
  const { name, step } = member;
  return (
    `Move ${name} (${step.site.file}:${step.site.line}) into ${owner}, as a public method ` +
    `without 'static'. In it, write 'this' for the ${owner}, and call it on that object.` +
    helpersNote(member, uses, owner)
  );
}

/** Names the helpers and the globals that a routine would no longer find once it has moved. */
function helpersNote(member: Member, uses: Uses, newOwner?: string): string {
  if (member.routine.name === 'main') {
    return '';
  }
  const all = [...closure([member], (each) => uses.helpersOf(each))];
  const globals = all
    .flatMap((each) => [...each.globals])
    .filter((field) => uses.classHeldIn(field) !== (newOwner ?? ''));
  return [
    all.length > 1 &&
      ` Move ${listOf(all.slice(1))} along with it, and any constants that it uses.`,
    globals.length > 0 &&
      ` It also uses ${listOf(globals)}. Pass each in as a parameter or, if it is given new ` +
        'values, make it a public field of that object for all its users.',
  ]
    .filter(Boolean)
    .join('');
}

/** For fields of a plain record, which can have no method until it is a class. */
export function recordIntoClass({ step, cell }: Change, uses: Uses): string {
  const made = cell.object!.firstSeen?.site ?? step.site;
  return (
    `The record that has ${listOf([cell.field])}, made at ${placeOf(made)}, is plain data. Turn ` +
    `its type into a class with the same fields, and make it with 'new'. Then move the lines of ` +
    `${uses.memberAt(step).name} that change it, such as ${placeOf(step.site)}, into a method of ` +
    'that class. Leave the fields public for now.'
  );
}

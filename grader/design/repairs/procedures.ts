/** Next steps for work that lies in the main class or in procedures. */
import { groupBy } from '../../collections/groupBy';
import { closure } from '../../collections/sets';
import { placeOf } from '../../submission/finding';
import { Change, Step } from '../record/steps';
import { isProcedure, listOf, Member, Uses } from './Uses';

/** Picks the procedure that is easiest to move: one that changes one class, and calls least. */
export function forNoMethods(uses: Uses): string | undefined {
  const writers = uses.all().filter(({ writes }) => writes.size > 0);
  const burdenOf = (member: Member): number => uses.helpersOf(member).length + member.globals.size;
  const movable = writers
    .filter(
      ({ routine, writes }) =>
        routine.name !== 'main' &&
        !routine.isArrow &&
        routine.kind !== 'module' &&
        [...writes].some((field) =>
          field.changes.some(({ step }) => step.turn > 0 && uses.seen.isLive(step)),
        ),
    )
    .sort((a, b) => burdenOf(a) - burdenOf(b));
  const ownerOf = ({ writes }: Member): string | undefined => {
    const owners = groupBy([...writes], (field) => uses.ownerOf(field)?.name);
    return owners.length === 1 ? owners[0][0] : undefined;
  };
  const best = movable.find(ownerOf);
  if (best !== undefined) {
    return `${moveProcedure(best, ownerOf(best)!, uses)} Leave the fields public for now.`;
  }
  const changing = uses.seen.changes.find(
    ({ step, cell }) =>
      step.turn > 0 &&
      cell.object?.type !== 'collection' &&
      uses.seen.isLive(step) &&
      uses.seen.signatures.isSpecific(uses.seen.signatures.ofSite(step.site)),
  );
  if (changing === undefined) {
    return undefined;
  }
  const { field, object } = changing.cell;
  if (object?.type === 'object' && object.classes.length === 0) {
    return recordIntoClass(changing, uses);
  }
  const owner = uses.ownerOf(field)?.name;
  const lines =
    `the lines of ${uses.memberAt(changing.step).name} that change ` +
    `${listOf([field])}, such as line ${changing.step.site.line},`;
  return owner === undefined
    ? `Make a new class with ${listOf([field])} as a field. Move ${lines} into a method of it. ` +
        'Make one object of that class, call the method on it, and read the value from it.'
    : `Move ${lines} into a new method of ${owner}, and ` +
        'call that. Leave the fields public for now.';
}

export function forWorkOutsideObjects(step: Step, uses: Uses): string | undefined {
  const { seen } = uses;
  const member = uses.memberAt(step);
  const isWhole = isProcedure(member.routine) && member.routine.name !== 'main';
  if (seen.loop?.starts.includes(step)) {
    const stores = [...seen.loop.store].filter((field) =>
      uses.all().some(({ writes }) => writes.has(field)),
    );
    const owner = stores.map((field) => uses.ownerOf(field)).find(Boolean)?.name;
    if (owner !== undefined && isWhole) {
      return moveProcedure(member, owner, uses);
    }
    const home =
      owner ??
      'a new class, in a file of its own, which also takes over ' +
        'the pending events and the code that adds to them';
    return (
      `Move this loop, with its body, out of ${member.name} into a method run() of ${home}. ` +
      `Pass it the objects that the body uses.${helpersNote(member, uses)} ` +
      `${uses.mainClass} then only calls run().`
    );
  }

  const changed = seen.changes.find((each) => each.step === step)?.holder?.field;
  const isFork = seen.forks.some((forks) => forks.includes(step));
  const fields = isFork
    ? seen.stateBehind(step).map(({ cell }) => cell.field)
    : [changed ?? []].flat();
  if (fields.length === 0) {
    return undefined;
  }
  const owner = uses.ownerOf(fields[0])?.name;
  if (owner === undefined || (member.routine.isStatic && member.routine.class?.name === owner)) {
    const home = owner ?? 'a new class';
    return (
      `Keep ${listOf(fields)} in an instance of ${home}, ` +
      `and make the code in ${member.name} that ` +
      'tests or changes them an instance method of ' +
      `it.${owner ? '' : helpersNote(member, uses)} Make one ` +
      `object with 'new', and tell it what happens. ${uses.mainClass} ` +
      'may ask it for totals after the run.'
    );
  }
  return isWhole
    ? moveProcedure(member, owner, uses)
    : `Move this ${isFork ? 'test, with all of its branches,' : 'line'} ` +
        `out of ${member.name} into a new ` +
        `method of ${owner}, which has ${listOf(fields)}. Pass it what the branches use.` +
        `${helpersNote(member, uses)} Then just call it.`;
}

export function moveProcedure(member: Member, owner: string, uses: Uses): string {
  const { name, step } = member;
  return (
    `Move ${name} (${step.site.file}:${step.site.line}) into ${owner}, as a public method ` +
    `without 'static'. In it, write 'this' for the ${owner}, and call it on that object.` +
    helpersNote(member, uses, owner)
  );
}

/** All that a routine would no longer find in another class. */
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

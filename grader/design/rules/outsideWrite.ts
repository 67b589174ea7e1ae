import { groupBy } from '../../collections/groupBy';
import { Observation } from '../reading/Observation';
import { Change, isObject } from '../record/steps';
import { isAnothers, isMainsOwn } from './ownership';
import { DesignRule } from './rule';

/** Catches `account.balance -= amount` in a Teller, whether by a cast, a key or `Object.assign`. */
export const outsideWrite: DesignRule = {
  why: 'An object cannot keep its state right while other code can change it.',
  nextStep:
    'Move the code that changes the field into a method of its class, named for what happens. ' +
    'Make the field private only once no other class uses it.',

  find(seen, { nameOf }) {
    const writes = seen.changes.filter(
      ({ cell }) => cell.object && cell.object.type !== 'collection',
    );
    const links = new Set(
      groupBy(writes, ({ cell }) => cell.field)
        .filter(
          ([, all]) => all.every(mayBeLink) && all.some(({ after }) => after && isObject(after)),
        )
        .map(([field]) => field),
    );
    return writes
      .filter((write) => !links.has(write.cell.field) && !isDeclaration(write))
      .filter((write) => isFromOutside(write, seen))
      .map(({ step, cell, holder }) => {
        const inside = holder && holder !== cell ? ` in ${holder.field.name}` : '';
        const saw =
          `${nameOf(step.frame)} wrote ${cell.field.name}${inside}, ` +
          'which belongs to another object';
        return { at: step.site, step, saw };
      });
  },
};

function isFromOutside(write: Change, seen: Observation): boolean {
  const { classes, type } = write.cell.object!;
  if (classes.length === 0) {
    return isAnothers(write, seen);
  }
  const { frame, turn } = write.step;
  const addsMethod = write.after?.type === 'function' && turn === 0;
  const isInheritedStatic = type === 'function' && seen.derives(frame.owner, classes[0]);
  const isOwn = classes.includes(frame.owner!) || isMainsOwn(write.step, classes);
  return !isOwn && !addsMethod && !isInheritedStatic;
}

/** `namespace Event { export enum Kind {} }` compiles to writes, though it only declares. */
function isDeclaration({ step: { site, turn }, holder }: Change): boolean {
  const isBesideClass =
    site.routine.class === null && site.file === holder?.object?.classes[0]?.file;
  return turn === 0 && isBesideClass && holder!.object!.type === 'function';
}

/** The `next` of a list's node is the list's business. What a pattern wrote is not known. */
function mayBeLink({ cell: { object }, after }: Change): boolean {
  if (after === null || !isObject(after)) {
    return after === null || after.text === 'null' || after.text === 'undefined';
  }
  return after.type === 'object' && after.classes.at(-1) === object!.classes.at(-1);
}

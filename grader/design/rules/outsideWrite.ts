import { Write } from '../model/DataFlow';
import { Model } from '../model/Model';
import {
  Cell,
  classAround,
  isField,
  isModuleVariable,
  isRecordProperty,
  memberAccess,
  nameOf,
} from '../model/syntax';
import { DesignRule } from './rule';

export const outsideWrite: DesignRule = {
  name: 'outside-write',
  blocks: 2,
  why: 'An object cannot keep its state right while other code can change it.',
  nextStep:
    'Make the field private, and move the code that changes it into a method of its class, ' +
    'named for what happens.',

  find(model) {
    return model
      .allWrites()
      .filter(
        (write) => !write.inPlace && isFromOutside(write, model) && !isLink(write.cell, model),
      )
      .map(({ node, cell }) => ({
        node,
        seen: `${nameOf(cell)} is written from outside the object that it belongs to.`,
      }));
  },
};

function isFromOutside({ node, cell, target, member }: Write, model: Model): boolean {
  if (isField(cell)) {
    return !model.isCodeOf(node, classAround(cell)!);
  }
  const record = member === undefined ? memberAccess(target)?.object : target;
  // A record has no class of its own, so it belongs to whoever holds it.
  return (
    isRecordProperty(cell) &&
    record !== undefined &&
    model.flow
      .holdersOf(record)
      .filter((holder) => !isModuleVariable(holder) && !isRecordProperty(holder))
      .some((holder) => model.graph.ownersOf(holder).some((owner) => !model.isCodeOf(node, owner)))
  );
}

/** The `next` of a linked list's node, which is the list's business and not the node's. */
function isLink(cell: Cell, model: Model): boolean {
  const container = isField(cell) ? classAround(cell) : cell.parent;
  return model.resolver.typeDeclarationsOf(cell).some((type) => type === container);
}

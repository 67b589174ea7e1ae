import ts from 'typescript';
import { Model } from '../model/Model';
import { Cell, classAround, isField, isStatic, memberOf, nameOf, Unit } from '../model/syntax';
import { DesignRule } from './rule';

export const leakedCollection: DesignRule = {
  name: 'leaked-collection',
  blocks: 2,
  why: 'A private collection is not private once other classes can change it.',
  nextStep:
    'Give its class a method for that change (add, take the earliest), and hand out ' +
    'nothing, or a copy.',

  find(model) {
    return model
      .allWrites()
      .filter(
        ({ node, cell, inPlace }) =>
          inPlace && isField(cell) && !model.isCodeOf(node, classAround(cell)!),
      )
      .filter(({ target, cell }) =>
        model.flow
          .holdersOf(target, (holder) => !isLentToHelper(holder, cell, model))
          .includes(cell),
      )
      .map(({ node, cell }) => ({
        node,
        seen: `The collection in ${nameOf(cell)} is changed from outside its class.`,
      }));
  },
};

/** A class may have a static helper or a free function work on its own collection. */
function isLentToHelper(holder: Cell, field: Cell, model: Model): boolean {
  if (!ts.isParameter(holder) || isField(holder)) {
    return false;
  }
  const helper = holder.parent as Unit;
  const member = memberOf(helper);
  const keepsNothing = member === undefined ? ts.isFunctionDeclaration(helper) : isStatic(member);
  return (
    keepsNothing &&
    model.graph
      .callsTo(helper)
      .every(
        ({ node }) =>
          model.isCodeOf(node, classAround(field)!) || classAround(node) === classAround(helper),
      )
  );
}

import { findDecisions } from '../model/decisions';
import { Write } from '../model/DataFlow';
import { Model } from '../model/Model';
import {
  Cell,
  classAround,
  isModuleVariable,
  isRecordProperty,
  memberAccess,
  nameOf,
} from '../model/syntax';
import { DesignRule } from './rule';

export const sharedVariable: DesignRule = {
  name: 'shared-variable',
  blocks: 2,
  why: 'State outside any object has no owner, and there can only ever be one of it.',
  nextStep: 'Make it a private field of the class whose state it is.',

  find(model, loop) {
    if (loop === undefined) {
      return [];
    }
    const asked = findDecisions(model, loop, () => true).flatMap((decision) => decision.asked);
    const uses = [...model.allReads(), ...model.allWrites()];
    const isShared = (variable: Cell): boolean =>
      new Set(
        uses
          .filter(({ cell }) => cell === variable)
          .map(({ node }) => classAround(node) ?? node.getSourceFile()),
      ).size > 1;

    const variables = model
      .effectsOf(loop.outer.node)
      .flatMap((write) =>
        variablesBehind(write, model).filter(
          (variable) => asked.includes(write.cell) || isShared(variable),
        ),
      );
    return [...new Set(variables)].map((variable) => ({
      node: variable,
      seen: `The simulation keeps state in ${nameOf(variable)}, a variable outside any class.`,
    }));
  },
};

function variablesBehind({ cell, target }: Write, model: Model): Cell[] {
  const record = isRecordProperty(cell) ? memberAccess(target)?.object : undefined;
  return (record === undefined ? [cell] : model.flow.holdersOf(record)).filter(isModuleVariable);
}

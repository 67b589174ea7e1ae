import ts from 'typescript';
import { Call } from '../model/CallFinder';
import { Model } from '../model/Model';
import {
  isAssignment,
  isFunction,
  memberOf,
  ownNodes,
  statementsOf,
  stepOf,
  Unit,
} from '../model/syntax';
import { DesignRule } from './rule';

export const noMethods: DesignRule = {
  name: 'no-methods',
  blocks: 1,
  why: 'Classes that only hold data leave every rule about that data to other code.',
  nextStep:
    "Pick a procedure that mostly works on one class's fields, make it a method of that " +
    'class, and call it there.',

  find(model) {
    const isUsedMethod = (unit: Unit): boolean =>
      memberOf(unit) !== undefined &&
      !model.isMainCode(unit) &&
      statementsOf(unit).length > 0 &&
      model.graph.callsTo(unit).some((call) => hasPoint(call, unit, model));
    const seen = model.isStarted()
      ? `The program calls no working method of any class but ${model.mainName}.`
      : `Nothing calls ${model.mainName}.main, so no code runs. Mend that first.`;
    return [...model.graph.live].some(isUsedMethod) ? [] : [{ node: model.entryPoint(), seen }];
  },
};

/** A call is pointless if its result is dropped and the method does nothing else. */
function hasPoint(call: Call, method: Unit, model: Model): boolean {
  const isDropped =
    ts.isExpressionStatement(call.node.parent) || ts.isVoidExpression(call.node.parent);
  return (
    !isDropped ||
    !isFunction(method) ||
    model.graph
      .reachOf(method)
      .flatMap(ownNodes)
      .some((node) => isAssignment(node) || stepOf(node) !== undefined || ts.isCallExpression(node))
  );
}

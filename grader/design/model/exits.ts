import ts from 'typescript';
import { conditionOf } from './branches';
import { Model } from './Model';
import { contains, isFunction, ownNodes } from './syntax';

/** The conditions on which it depends whether a loop, or a recursion, goes on. */
export function exitConditionsOf(loop: ts.Node, model: Model): ts.Expression[] {
  const ifs = ownNodes(loop).filter(ts.isIfStatement);
  const leaving = ifs.filter(
    (each) => isFunction(loop) || ownNodes(each).some((node) => leaves(node, loop)),
  );
  const direct = [loop, ...leaving].flatMap(conditionOf);

  // With `while (running)`, it is whatever clears that flag that ends the loop.
  const flags = direct
    .flatMap(model.flow.readsIn)
    .map(({ cell }) => cell)
    .filter((cell) => model.resolver.isBoolean(cell));
  const clearings = model.effectsOf(loop).filter(({ cell }) => flags.includes(cell));
  const indirect = clearings.flatMap(({ node, values }) => [
    ...values,
    ...conditionOf(ts.findAncestor(node, ts.isIfStatement) ?? node),
  ]);
  return [...direct, ...indirect];
}

function leaves(node: ts.Node, loop: ts.Node): boolean {
  if (!ts.isBreakStatement(node)) {
    return ts.isReturnStatement(node);
  }
  const left = ts.findAncestor(
    node,
    (each) => ts.isIterationStatement(each, false) || ts.isSwitchStatement(each),
  );
  return node.label !== undefined || left === loop;
}

/** The `count` of `i < count`: when it goes up, there is more to do, not less. */
export function isUpperBound(node: ts.Node): boolean {
  const comparison = ts.findAncestor(
    node,
    (each) => ts.isBinaryExpression(each) && /^[<>]=?$/.test(each.operatorToken.getText()),
  );
  if (comparison === undefined || !ts.isBinaryExpression(comparison)) {
    return false;
  }
  const greater = comparison.operatorToken.getText().startsWith('<')
    ? comparison.right
    : comparison.left;
  return contains(greater, node) && ts.isIterationStatement(comparison.parent, false);
}

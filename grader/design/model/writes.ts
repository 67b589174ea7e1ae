import ts from 'typescript';
import { Resolver } from './Resolver';
import { isAssignment, memberAccess, stepOf, unwrap } from './syntax';

/** `add`, `remove` and `reorder` change a collection; the others change what a cell holds. */
export type Change = 'assign' | 'up' | 'down' | 'add' | 'remove' | 'reorder';

/** A change as it is written, before it is known which cells the target stands for. */
export interface Mutation {
  readonly node: ts.Node;
  readonly target: ts.Expression;
  readonly change: Change;

  /** True where the target is a collection that is changed in place. */
  readonly inPlace: boolean;
  readonly values: readonly ts.Expression[];

  /** For `Object.assign(target, { member })`. */
  readonly member?: string;
}

export const ADDING_METHODS = ['push', 'unshift', 'splice', 'add', 'set', 'fill'];
const REMOVING_METHODS = ['pop', 'shift', 'delete', 'clear'];
const REORDERING_METHODS = ['sort', 'reverse', 'copyWithin'];

export function mutationsAt(node: ts.Node, resolver: Resolver): Mutation[] {
  const step = stepOf(node);
  if (step !== undefined) {
    return assignmentsTo(
      step.operand,
      { node, change: step.up ? 'up' : 'down', values: [] },
      resolver,
    );
  }
  if (isAssignment(node)) {
    return assignmentsTo(
      node.left,
      { node, change: changeBy(node), values: [node.right] },
      resolver,
    );
  }
  if (ts.isDeleteExpression(node)) {
    return assignmentsTo(node.expression, { node, change: 'assign', values: [] }, resolver);
  }
  return ts.isCallExpression(node) ? mutationsByLibrary(node, resolver) : [];
}

function assignmentsTo(
  wrapped: ts.Expression,
  how: Omit<Mutation, 'target' | 'inPlace'>,
  resolver: Resolver,
): Mutation[] {
  const target = unwrap(wrapped);
  if (ts.isArrayLiteralExpression(target)) {
    return target.elements.flatMap((element) => assignmentsTo(element, how, resolver));
  }
  const access = memberAccess(target);
  if (access?.name === 'length' && resolver.isCollection(access.object)) {
    return [{ ...how, target: access.object, change: 'remove', inPlace: true }];
  }
  if (access === undefined && ts.isElementAccessExpression(target)) {
    return [{ ...how, target: target.expression, change: 'add', inPlace: true }];
  }
  return [{ ...how, target, inPlace: false }];
}

/** Sees `n = n + 1` as counting and `list = list.slice(1)` as removing. */
function changeBy({ left, operatorToken, right }: ts.BinaryExpression): Change {
  const value = unwrap(right);
  const isSelf = (node: ts.Node): boolean => node.getText() === left.getText();
  const operator =
    ts.isBinaryExpression(value) && isSelf(value.left) ? value.operatorToken : operatorToken;
  const sign = operator.getText().replace(/=$/, '');
  if (sign === '+' || sign === '-') {
    return sign === '+' ? 'up' : 'down';
  }
  const method = ts.isCallExpression(value) ? memberAccess(value.expression) : undefined;
  return method && isSelf(method.object) && ['slice', 'filter'].includes(method.name)
    ? 'remove'
    : 'assign';
}

function mutationsByLibrary(node: ts.CallExpression, resolver: Resolver): Mutation[] {
  const method = memberAccess(node.expression);
  const values = [...node.arguments];
  if (method === undefined || resolver.declarationsOf(node.expression).length > 0) {
    return [];
  }
  const assigned = (member: string): Mutation => ({
    node,
    target: values[0],
    member,
    change: 'assign',
    inPlace: false,
    values: values.slice(1),
  });
  const callee = node.expression.getText();
  if (callee === 'Object.assign') {
    return values
      .slice(1)
      .flatMap((source) => resolver.checker.getTypeAtLocation(source).getProperties())
      .map((property) => assigned(property.name));
  }
  if (callee === 'Reflect.set' || callee === 'Object.defineProperty') {
    return ts.isStringLiteralLike(values[1]) ? [assigned(values[1].text)] : [];
  }

  const onlyCuts = method.name === 'splice' && values.length <= 2;
  const kinds: [Change, boolean][] = [
    ['remove', onlyCuts || REMOVING_METHODS.includes(method.name)],
    ['add', ADDING_METHODS.includes(method.name)],
    ['reorder', REORDERING_METHODS.includes(method.name)],
  ];
  const change = kinds.find(([, applies]) => applies)?.[0];
  return change === undefined
    ? []
    : [{ node, target: method.object, change, inPlace: true, values }];
}

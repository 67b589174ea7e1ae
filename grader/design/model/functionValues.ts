import ts from 'typescript';
import { Resolver } from './Resolver';
import { isFunction, memberAccess, unwrap } from './syntax';
import { ADDING_METHODS } from './writes';

export type Invocation = ts.CallExpression | ts.NewExpression;

/** The functions among these declarations, and those with which they are initialised. */
export function functionsIn(declarations: readonly ts.Node[]): ts.FunctionLikeDeclaration[] {
  return declarations
    .map((declaration) => {
      const value = (declaration as ts.VariableDeclaration).initializer;
      return value === undefined ? declaration : unwrap(value);
    })
    .filter(isFunction)
    .filter((found) => !ts.isAccessor(found));
}

/** The functions that an expression plainly is: a closure, a name, or a bound method. */
export function functionsNamedBy(
  expression: ts.Expression,
  resolver: Resolver,
): ts.FunctionLikeDeclaration[] {
  const node = unwrap(expression);
  const bound = ts.isCallExpression(node) ? memberAccess(node.expression) : undefined;
  if (bound?.name === 'bind') {
    return functionsNamedBy(bound.object, resolver);
  }
  return functionsIn(isName(node) ? resolver.declarationsOf(node) : [node]);
}

export function isLibraryCall(node: Invocation, resolver: Resolver): boolean {
  const callee = unwrap(node.expression);
  return isName(callee) && resolver.declarationsOf(callee).length === 0;
}

/** Whether a library call runs the functions that it is given, as opposed to storing them. */
export function callsBack(node: Invocation, resolver: Resolver): boolean {
  return (
    isLibraryCall(node, resolver) &&
    !ADDING_METHODS.includes(memberAccess(node.expression)?.name ?? '')
  );
}

/** Functions that are stored or passed on, so that any call of a fitting type may run them. */
export function functionsPassedAround(resolver: Resolver): ts.FunctionLikeDeclaration[] {
  const kept = resolver.nodes.filter(ts.isExpression).filter((node) => isKept(node, resolver));
  return [...new Set(kept.flatMap((node) => functionsNamedBy(node, resolver)))];
}

function isName(node: ts.Node): boolean {
  return ts.isIdentifier(node) || memberAccess(node) !== undefined;
}

function isKept(node: ts.Expression, resolver: Resolver): boolean {
  const { parent } = node;
  if (ts.isCallExpression(parent) || ts.isNewExpression(parent)) {
    return parent.expression !== node && !callsBack(parent, resolver);
  }
  // A constant is only another name for its function.
  if (ts.isVariableDeclaration(parent)) {
    return parent.initializer === node && (parent.parent.flags & ts.NodeFlags.Const) === 0;
  }
  const isItsName = ts.getNameOfDeclaration(parent as ts.Declaration) === node;
  return (
    ts.isShorthandPropertyAssignment(parent) ||
    (!isItsName && !memberAccess(parent) && !ts.isImportSpecifier(parent))
  );
}

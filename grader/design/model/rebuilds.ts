import ts from 'typescript';
import { Resolver } from './Resolver';
import {
  Cell,
  classAround,
  isField,
  isFunction,
  isRecordProperty,
  isStatic,
  memberOf,
  ownNodes,
} from './syntax';

/** Immutable objects and records change too: by making a new one of their own kind. */
export function cellsRebuiltIn(code: ts.Node, resolver: Resolver): Cell[] {
  const member = isFunction(code) ? memberOf(code) : undefined;
  const isInstanceMethod = member !== undefined && !isStatic(member);
  const copied = ownNodes(code).flatMap((node): ts.Node[] => {
    if (ts.isNewExpression(node) && isInstanceMethod) {
      return resolver.typeDeclarationsOf(node).filter((made) => made === classAround(code));
    }
    return ts.isSpreadAssignment(node) ? resolver.typeDeclarationsOf(node.expression) : [];
  });
  return copied
    .flatMap((type) => resolver.checker.getTypeAtLocation(type).getProperties())
    .flatMap((property) => property.declarations ?? [])
    .filter((cell) => isField(cell) || isRecordProperty(cell));
}

import ts from 'typescript';
import { closure } from '../../collections/sets';
import { functionsNamedBy, isLibraryCall } from './functionValues';
import { Resolver } from './Resolver';
import {
  contains,
  hasModifier,
  isFunction,
  isStatic,
  memberAccess,
  ownNodes,
  Unit,
  unitAround,
} from './syntax';

/** The methods by which Node's EventEmitter takes a listener. */
const SUBSCRIPTIONS = ['on', 'once', 'addListener'];

/** The student's code that a call wakes by way of the runtime: listeners, generators, promises. */
export function resumedBy(call: ts.CallExpression, resolver: Resolver): Unit[] {
  if (!isLibraryCall(call, resolver)) {
    // The stored function that is called may be a promise's `resolve`.
    return waitingOnParkedPromises(resolver).filter((each) => !contains(each, call));
  }
  const method = memberAccess(call.expression);
  if (method?.name === 'next') {
    return resolver.units.filter(isFunction).filter((each) => each.asteriskToken !== undefined);
  }
  return method?.name === 'emit' ? listenersFor(call.arguments[0], resolver) : [];
}

function listenersFor(topic: ts.Expression, resolver: Resolver): Unit[] {
  const hears = ({ expression, arguments: [heard] }: ts.CallExpression): boolean => {
    // Listeners on standard input and the like hear only from Node.
    const emitter = memberAccess(expression)!.object;
    const isOwn =
      resolver.typeDeclarationsOf(emitter).length > 0 ||
      resolver.checker.getTypeAtLocation(emitter).symbol?.name === 'EventEmitter';
    const areNamed = ts.isStringLiteralLike(topic) && ts.isStringLiteralLike(heard);
    return isOwn && (!areNamed || topic.text === heard.text);
  };
  return resolver.nodes
    .filter(ts.isCallExpression)
    .filter((call) => SUBSCRIPTIONS.includes(memberAccess(call.expression)?.name ?? ''))
    .filter((call) => isLibraryCall(call, resolver) && hears(call))
    .flatMap((call) => call.arguments.flatMap((argument) => functionsNamedBy(argument, resolver)));
}

/** A `new Promise` whose `resolve` is kept for later, and is not called on the spot. */
function parksPromise(node: ts.Node): boolean {
  const isPromise = ts.isNewExpression(node) && node.expression.getText() === 'Promise';
  const executor = isPromise ? node.arguments?.[0] : undefined;
  if (executor === undefined || !isFunction(executor)) {
    return false;
  }
  const resolve = executor.parameters[0]?.name.getText();
  return ownNodes(executor.body!).some(
    (use) =>
      use.getText() === resolve &&
      !(
        ts.isCallExpression(use.parent) &&
        (use.parent.expression === use || ts.isIdentifier(use.parent.expression))
      ),
  );
}

/** The async functions that call, directly or not, a function that parks a promise. */
function waitingOnParkedPromises(resolver: Resolver): Unit[] {
  const calls = resolver.nodes.filter(ts.isCallExpression);
  const callersOf = (unit: Unit): Unit[] =>
    calls
      .filter((call) => functionsNamedBy(call.expression, resolver).some((named) => named === unit))
      .map(unitAround)
      .filter((caller) => hasModifier(caller, ts.ModifierFlags.Async) && !isStatic(caller));
  return [...closure(resolver.nodes.filter(parksPromise).map(unitAround), callersOf)];
}

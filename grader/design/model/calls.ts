import ts from 'typescript';
import { Resolver } from './Resolver';
import {
  Class, classAround, isAssignment, isFunction, memberAccess, ownNodes, stepOf, Unit, unwrap,
} from './syntax';
import { ADDING_METHODS } from './writes';

export interface Call {
  readonly node: ts.Node;
  readonly targets: readonly Unit[];
  readonly args: readonly ts.Expression[];
}

/** The methods by which Node's EventEmitter takes a listener. */
const SUBSCRIPTIONS = ['on', 'once', 'addListener'];

/** Returns a function that finds the calls, plain or implied, that one node makes. */
export function callFinder(resolver: Resolver): (node: ts.Node) => Call[] {
  const nodes = resolver.units.flatMap(ownNodes);

  const functionsIn = (declarations: readonly ts.Node[]): ts.FunctionLikeDeclaration[] =>
    declarations.flatMap((declaration) => {
      const value = (declaration as ts.VariableDeclaration).initializer;
      return [value === undefined ? declaration : unwrap(value)].filter(isFunction);
    }).filter((found) => !ts.isAccessor(found));

  /** The functions that an expression plainly is: a closure, a name, or a bound method. */
  const functionsNamedBy = (wrapped: ts.Expression): ts.FunctionLikeDeclaration[] => {
    const node = unwrap(wrapped);
    const bound = ts.isCallExpression(node) ? memberAccess(node.expression) : undefined;
    if (bound?.name === 'bind') {
      return functionsNamedBy(bound.object);
    }
    const isName = ts.isIdentifier(node) || memberAccess(node) !== undefined;
    return functionsIn(isName ? resolver.declarationsOf(node) : [node]);
  };

  const isLibraryCall = (node: ts.CallExpression | ts.NewExpression): boolean => {
    const callee = unwrap(node.expression);
    return (ts.isIdentifier(callee) || memberAccess(callee) !== undefined) &&
      resolver.declarationsOf(callee).length === 0;
  };

  /** Functions that are stored or passed on, so that any call of a fitting type may run them. */
  const passedAround = new Set(nodes.filter(ts.isExpression).flatMap((node) => {
    const { parent } = node;
    const isCall = parent !== undefined && (ts.isCallExpression(parent) || ts.isNewExpression(parent));
    const isKept = isCall ?
      parent.expression !== node && (!isLibraryCall(parent) || storesItsArguments(parent)) :
      parent !== undefined && holdsValue(parent, node);
    return isKept ? functionsNamedBy(node) : [];
  }));

  const libraryCalls = (methods: readonly string[]): ts.CallExpression[] =>
    nodes.filter(ts.isCallExpression).filter((call) =>
      methods.includes(memberAccess(call.expression)?.name ?? '') && isLibraryCall(call));

  const listenersFor = ([topic]: readonly ts.Expression[]): Unit[] =>
    libraryCalls(SUBSCRIPTIONS)
      .filter(({ arguments: [heard] }) => !ts.isStringLiteralLike(heard) ||
        (ts.isStringLiteralLike(topic) ? topic.text === heard.text : isEmitterOfOwn(heard.parent)))
      .flatMap((call) => call.arguments.flatMap(functionsNamedBy));

  const isEmitterOfOwn = (call: ts.Node): boolean => {
    const emitter = memberAccess((call as ts.CallExpression).expression)!.object;
    return resolver.typeDeclarationsOf(emitter).length > 0 ||
      resolver.checker.getTypeAtLocation(emitter).symbol?.name === 'EventEmitter';
  };

  const constructionOf = (made: Class): Unit[] => [...resolver.ancestorsOf(made)]
    .filter(ts.isClassLike)
    .flatMap((each) => [each, ...each.members.filter(ts.isConstructorDeclaration).filter(isFunction)]);

  /** `new kind()`, where `kind` is a variable, may make any class that fits. */
  const classesMadeBy = (node: ts.NewExpression): Class[] => {
    const named = resolver.declarationsOf(unwrap(node.expression)).filter(ts.isClassLike);
    const types = resolver.typeDeclarationsOf(node);
    return named.length > 0 ? named : resolver.classes.filter((each) =>
      types.some((type) => resolver.derivesFrom(each, type)));
  };

  const targetsOf = (node: ts.CallExpression): Unit[] => {
    const callee = unwrap(node.expression);
    const access = memberAccess(callee);
    if (callee.kind === ts.SyntaxKind.SuperKeyword) {
      return constructionOf(classAround(node)!).filter((unit) => classAround(unit) !== classAround(node));
    }
    if (isLibraryCall(node)) {
      if (access?.name === 'emit') {
        return listenersFor(node.arguments);
      }
      return access?.name === 'call' || access?.name === 'apply' ? functionsNamedBy(access.object) : [];
    }
    const named = functionsNamedBy(callee);
    const isMethod = resolver.declarationsOf(callee).some(ts.isMethodDeclaration);
    const isFixed = named.length > 0 && (isMethod || ts.isIdentifier(callee));
    return isFixed ? named : [
      ...named,
      ...[...passedAround].filter((candidate) => resolver.couldBeCalledAs(candidate, callee)),
    ];
  };

  /** A call that the language makes without its being written. */
  const implied = (node: ts.Expression, method: string): Call => {
    const members = resolver.typeDeclarationsOf(node)
      .flatMap((type) => resolver.classes.filter((each) => resolver.derivesFrom(each, type)))
      .flatMap((each) => [...resolver.ancestorsOf(each)].filter(ts.isClassLike))
      .flatMap((each) => each.members.filter((member) => member.name?.getText() === method));
    return { node, targets: functionsIn(members), args: [] };
  };

  const plainCalls = (node: ts.CallExpression | ts.NewExpression): Call[] => {
    const args = node.arguments ?? [];
    const targets = ts.isCallExpression(node) ?
      targetsOf(node) :
      classesMadeBy(node).flatMap(constructionOf);
    const callsBack = isLibraryCall(node) && !storesItsArguments(node);
    return [
      { node, targets, args },
      { node, targets: callsBack ? args.flatMap(functionsNamedBy) : [], args: [] },
    ];
  };

  const accessorCalls = (node: ts.Node): Call[] => {
    const accessors = resolver.declarationsOf(node).filter(isFunction) as Unit[];
    const [getters, setters] = [ts.isGetAccessor, ts.isSetAccessor].map((is) => accessors.filter(is));
    const { parent } = node;
    const isAssigned = isAssignment(parent) && parent.left === node;
    if (isAssigned && parent.operatorToken.kind === ts.SyntaxKind.EqualsToken) {
      return [{ node, targets: setters, args: [parent.right] }];
    }
    const isUpdated = isAssigned || stepOf(parent) !== undefined;
    return [
      { node, targets: getters, args: [] },
      { node, targets: isUpdated ? setters : [], args: [parent as ts.Expression] },
    ];
  };

  return (node) => {
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
      return plainCalls(node);
    }
    if (ts.isForOfStatement(node) || ts.isSpreadElement(node)) {
      return [implied(node.expression, '[Symbol.iterator]')];
    }
    if (ts.isTemplateSpan(node)) {
      return [implied(node.expression, 'toString')];
    }
    return memberAccess(node) === undefined ? [] : accessorCalls(node);
  };
}

function storesItsArguments(node: ts.CallExpression | ts.NewExpression): boolean {
  return ADDING_METHODS.includes(memberAccess(node.expression)?.name ?? '');
}

/** Whether the parent keeps the child's value, and is more than another name for it. */
function holdsValue(parent: ts.Node, child: ts.Node): boolean {
  if (ts.isVariableDeclaration(parent)) {
    return parent.initializer === child && (parent.parent.flags & ts.NodeFlags.Const) === 0;
  }
  const isItsName = ts.getNameOfDeclaration(parent as ts.Declaration) === child;
  return ts.isShorthandPropertyAssignment(parent) || (!isItsName && !memberAccess(parent));
}

import ts from 'typescript';
import { Resolver } from './Resolver';
import {
  callsBack,
  functionsIn,
  functionsNamedBy,
  functionsPassedAround,
  Invocation,
  isLibraryCall,
} from './functionValues';
import { resumedBy } from './resumptions';
import {
  Class,
  classAround,
  isAssignment,
  isFunction,
  memberAccess,
  stepOf,
  Unit,
  unwrap,
} from './syntax';

export interface Call {
  readonly node: ts.Node;
  readonly targets: readonly Unit[];
  readonly args: readonly ts.Expression[];
}

const CONVERSIONS = ['toString', 'toJSON', 'valueOf', '[Symbol.toPrimitive]'];
const ITERATIONS = ['[Symbol.iterator]', '[Symbol.asyncIterator]', 'next'];

/** Finds the calls, written or implied, that one node makes. Where unsure, it finds too many. */
export class CallFinder {
  private readonly passedAround: readonly ts.FunctionLikeDeclaration[];

  public constructor(private readonly resolver: Resolver) {
    this.passedAround = functionsPassedAround(resolver);
  }

  public callsAt(node: ts.Node): Call[] {
    const isInvocation = ts.isCallExpression(node) || ts.isNewExpression(node);
    return [
      ...(isInvocation ? this.writtenCalls(node) : []),
      ...(memberAccess(node) === undefined ? [] : this.accessorCalls(node)),
      { node, targets: this.methodsCalled(node, this.impliedAt(node)), args: [] },
    ].filter((call) => call.targets.length > 0);
  }

  private writtenCalls(node: Invocation): Call[] {
    const args = node.arguments ?? [];
    const targets = ts.isCallExpression(node)
      ? this.targetsOf(node)
      : this.classesMadeBy(node).flatMap((made) => this.constructionOf(made));
    const callbacks = callsBack(node, this.resolver)
      ? args.flatMap((argument) => functionsNamedBy(argument, this.resolver))
      : [];
    return [
      { node, targets, args },
      { node, targets: callbacks, args: [] },
    ];
  }

  private targetsOf(node: ts.CallExpression): Unit[] {
    const { resolver } = this;
    const callee = unwrap(node.expression);
    const access = memberAccess(callee);
    if (callee.kind === ts.SyntaxKind.SuperKeyword) {
      const own = classAround(node)!;
      return this.constructionOf(own).filter((unit) => classAround(unit) !== own);
    }
    if (isLibraryCall(node, resolver)) {
      const isIndirect = access?.name === 'call' || access?.name === 'apply';
      return isIndirect ? this.valuesOf(access.object, node) : resumedBy(node, resolver);
    }
    return this.valuesOf(callee, node);
  }

  /** The functions that a callee may be. */
  private valuesOf(callee: ts.Expression, call: ts.CallExpression): Unit[] {
    const { resolver } = this;
    const named =
      ts.isElementAccessExpression(callee) && !memberAccess(callee)
        ? functionsIn(resolver.membersPickedBy(callee))
        : functionsNamedBy(callee, resolver);
    const isFixed =
      named.length > 0 &&
      resolver
        .declarationsOf(callee)
        .some(
          (declaration) =>
            ts.isMethodDeclaration(declaration) ||
            ts.isFunctionDeclaration(declaration) ||
            (declaration.parent.flags & ts.NodeFlags.Const) !== 0,
        );
    return isFixed
      ? named
      : [
          ...named,
          ...this.passedAround.filter((candidate) => resolver.couldBeCalledAs(candidate, callee)),
          ...resumedBy(call, resolver),
        ];
  }

  /** `new kind()`, where `kind` is a variable, may make any class that fits. */
  private classesMadeBy(node: ts.NewExpression): Class[] {
    const named = this.resolver.declarationsOf(unwrap(node.expression)).filter(ts.isClassLike);
    return named.length > 0 ? named : this.resolver.classesOf(node);
  }

  private constructionOf(made: Class): Unit[] {
    return this.resolver
      .familyOf(made)
      .flatMap((each) => [
        each,
        ...each.members.filter(ts.isConstructorDeclaration).filter(isFunction),
      ]);
  }

  private accessorCalls(node: ts.Node): Call[] {
    const accessors = this.resolver.declarationsOf(node).filter(isFunction) as Unit[];
    const getters = accessors.filter(ts.isGetAccessor);
    const setters = accessors.filter(ts.isSetAccessor);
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
  }

  /** The methods that the language calls on a value because of where it stands. */
  private impliedAt(node: ts.Node): readonly string[] {
    const { parent } = node;
    if (parent === undefined || !ts.isExpression(node)) {
      return [];
    }
    if (ts.isForOfStatement(parent) || ts.isSpreadElement(parent)) {
      return ITERATIONS;
    }
    if (ts.isCallExpression(parent)) {
      const isArgument = parent.expression !== node && callsBack(parent, this.resolver);
      return isArgument ? [...CONVERSIONS, ...ITERATIONS] : [];
    }
    const isOperand =
      ts.isBinaryExpression(parent) && /^[-+<>]/.test(parent.operatorToken.getText());
    return isOperand || ts.isTemplateSpan(parent) ? CONVERSIONS : [];
  }

  private methodsCalled(value: ts.Node, names: readonly string[]): Unit[] {
    const classes = names.length === 0 ? [] : this.resolver.classesOf(value);
    const members = classes
      .flatMap((each) => this.resolver.familyOf(each))
      .flatMap((each) => [...each.members]);
    const has = (name: string): boolean =>
      members.some((member) => member.name?.getText() === name);
    // A `next` is the iterator's only in a class that can be iterated.
    const wanted = names.filter((name) => name !== 'next' || has('[Symbol.iterator]'));
    return functionsIn(members.filter((member) => wanted.includes(member.name?.getText() ?? '')));
  }
}

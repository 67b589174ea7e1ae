import ts from 'typescript';
import { closure, memoized } from '../../collections/sets';
import {
  Class,
  classAround,
  isField,
  isFunction,
  isUnit,
  memberAccess,
  ownNodes,
  Unit,
  unwrap,
} from './syntax';

/** Asks the type checker which of the student's declarations a piece of code means. */
export class Resolver {
  public readonly units: readonly Unit[];
  public readonly nodes: readonly ts.Node[];
  public readonly classes: readonly Class[];

  /** The class itself, and every class and interface that it extends or implements. */
  public readonly ancestorsOf = memoized((start: ts.Node) =>
    closure([start], (node) => this.parentsOf(node)),
  );

  /** The student's declarations that a name or a member access may mean, overrides included. */
  public readonly declarationsOf = memoized((node: ts.Node) => this.findDeclarations(node));

  private readonly membersByName = new Map<string, ts.Declaration[]>();

  public constructor(
    public readonly checker: ts.TypeChecker,
    private readonly files: readonly ts.SourceFile[],
  ) {
    this.units = [...closure<Unit>(files, (unit) => ownNodes(unit).filter(isUnit))];
    this.classes = this.units.filter(ts.isClassLike);
    this.nodes = [...new Set(this.units.flatMap(ownNodes))];
    const literals = this.nodes.filter(ts.isObjectLiteralExpression);
    for (const container of [...this.classes, ...literals]) {
      for (const symbol of this.typeOf(container).getProperties()) {
        const known = this.membersByName.get(symbol.name) ?? [];
        this.membersByName.set(symbol.name, known);
        // A literal that spreads a record has the members of that record's interface.
        const own = this.ownDeclarations(symbol).filter((each) => holderOf(each) !== undefined);
        known.push(...own.filter((each) => !known.includes(each)));
      }
    }
  }

  public derivesFrom(descendant: Class, ancestor: ts.Node): boolean {
    return this.ancestorsOf(descendant).has(ancestor);
  }

  /** A class and the classes that it extends. */
  public familyOf(descendant: Class): Class[] {
    return [...this.ancestorsOf(descendant)].filter(ts.isClassLike);
  }

  /** The classes of which a value may be an instance. */
  public classesOf(value: ts.Node): Class[] {
    const types = this.typeDeclarationsOf(value);
    return this.classes.filter((each) => types.some((type) => this.derivesFrom(each, type)));
  }

  /** What `object[key]` may be: the members that the key's type names, or else any member. */
  public membersPickedBy({
    expression,
    argumentExpression,
  }: ts.ElementAccessExpression): ts.Node[] {
    const keys = partsOf(this.checker.getTypeAtLocation(argumentExpression));
    const names = keys.every((each) => each.isStringLiteral())
      ? keys.map((each) => each.value)
      : this.checker
          .getTypeAtLocation(unwrap(expression))
          .getProperties()
          .map(({ name }) => name);
    const isUntyped = this.checker.getTypeAtLocation(unwrap(expression)).flags & ts.TypeFlags.Any;
    return isUntyped && names.length === 0
      ? [...this.membersByName.values()].flat()
      : names.flatMap((name) => this.membersOf(expression, name));
  }

  /** The student's declarations of that member of whatever the expression is. */
  public membersOf(object: ts.Expression, name: string): ts.Declaration[] {
    // A cast changes what the compiler allows, and not what the object is.
    const types = [unwrap(object), object].map((each) => this.checker.getTypeAtLocation(each));
    const symbol = types
      .map((type) => this.checker.getApparentType(type.getNonNullableType()).getProperty(name))
      .find((found) => found !== undefined);
    if (symbol?.declarations?.length) {
      return this.withImplementations(symbol);
    }
    // With `any`, a `Record` or an index signature, the name is all that there is to go by.
    const namesakes = this.membersByName.get(name) ?? [];
    return types[0].flags & ts.TypeFlags.Any
      ? namesakes
      : namesakes.filter((each) => !isField(each));
  }

  /** The declarations of the student's types that make up the expression's type. */
  public typeDeclarationsOf(node: ts.Node): ts.Declaration[] {
    const type = this.checker.getTypeAtLocation(node).getNonNullableType();
    return partsOf(this.checker.getApparentType(type)).flatMap((part) =>
      this.ownDeclarations(part.symbol),
    );
  }

  public isBoolean(node: ts.Node): boolean {
    return (this.checker.getTypeAtLocation(node).flags & ts.TypeFlags.BooleanLike) !== 0;
  }

  /** True for arrays, maps and sets, and for classes that extend them. */
  public isCollection(node: ts.Node): boolean {
    const type = this.checker.getTypeAtLocation(node).getNonNullableType();
    const forEach = this.checker.getApparentType(type).getProperty('forEach');
    return forEach !== undefined && this.ownDeclarations(forEach).length === 0;
  }

  /** Whether a function could be the one behind a call through a variable or a field. */
  public couldBeCalledAs(candidate: ts.FunctionLikeDeclaration, callee: ts.Expression): boolean {
    const { checker } = this;
    const own = checker.getSignatureFromDeclaration(candidate);
    const returnsNothing = (signature: ts.Signature): boolean =>
      (signature.getReturnType().flags & ts.TypeFlags.VoidLike) !== 0;
    const fits = (given: ts.Symbol | undefined, taken: ts.Symbol): boolean => {
      if (given === undefined) {
        return checker.isOptionalParameter(taken.valueDeclaration as ts.ParameterDeclaration);
      }
      const [from, to] = [given, taken].map((symbol) => checker.getTypeOfSymbol(symbol));
      return (
        checker.isTypeAssignableTo(from, to) ||
        checker.isTypeAssignableTo(to, from) ||
        (from.flags & ts.TypeFlags.Instantiable) !== 0
      );
    };
    const wanted = checker.getTypeAtLocation(callee).getNonNullableType().getCallSignatures();
    return (
      own !== undefined &&
      (wanted.length === 0 ||
        wanted.some(
          (signature) =>
            (returnsNothing(signature) || !returnsNothing(own)) &&
            own.parameters.every((parameter, i) => fits(signature.parameters[i], parameter)),
        ))
    );
  }

  private findDeclarations(node: ts.Node): ts.Declaration[] {
    const access = memberAccess(node);
    if (access !== undefined && !access.name.startsWith('#')) {
      return this.membersOf(access.object, access.name);
    }
    return this.ownDeclarations(
      ts.isShorthandPropertyAssignment(node.parent)
        ? this.checker.getShorthandAssignmentValueSymbol(node.parent)
        : this.checker.getSymbolAtLocation(node),
    );
  }

  private withImplementations(symbol: ts.Symbol): ts.Declaration[] {
    const declared = this.ownDeclarations(symbol);
    const implementations = (this.membersByName.get(symbol.name) ?? []).filter((member) =>
      declared.some((declaration) => this.couldStandFor(member, declaration)),
    );
    return [...new Set([...declared, ...implementations])];
  }

  /** TypeScript's typing is structural, so an interface is met by all that has its members. */
  private couldStandFor(member: ts.Declaration, declaration: ts.Declaration): boolean {
    const holder = holderOf(member)!;
    const container = declaration.parent;
    if (!ts.isInterfaceDeclaration(container) && !ts.isTypeLiteralNode(container)) {
      return (
        ts.isClassLike(container) && ts.isClassLike(holder) && this.derivesFrom(holder, container)
      );
    }
    if (ts.isClassLike(holder) && this.derivesFrom(holder, container)) {
      return true;
    }
    const type = this.typeOf(holder);
    const isBehaviour =
      isFunction(member) ||
      ts.isMethodSignature(declaration) ||
      this.checker.getTypeAtLocation(declaration).getCallSignatures().length > 0;
    return (
      isBehaviour &&
      this.checker
        .getTypeAtLocation(container)
        .getProperties()
        .every(
          (needed) =>
            needed.flags & ts.SymbolFlags.Optional || type.getProperty(needed.name) !== undefined,
        )
    );
  }

  private typeOf(container: Class | ts.ObjectLiteralExpression): ts.Type {
    const type = this.checker.getTypeAtLocation(container);
    return ts.isClassExpression(container)
      ? this.checker.getDeclaredTypeOfSymbol(type.symbol)
      : type;
  }

  private parentsOf(node: ts.Node): ts.Node[] {
    const clauses =
      ts.isClassLike(node) || ts.isInterfaceDeclaration(node) ? node.heritageClauses : [];
    return (clauses ?? []).flatMap((clause) =>
      clause.types.flatMap((parent) =>
        partsOf(this.checker.getTypeAtLocation(parent)).flatMap((part) =>
          this.ownDeclarations(part.symbol),
        ),
      ),
    );
  }

  private ownDeclarations(symbol: ts.Symbol | undefined): ts.Declaration[] {
    const target =
      symbol && symbol.flags & ts.SymbolFlags.Alias
        ? this.checker.getAliasedSymbol(symbol)
        : symbol;
    return (target?.declarations ?? []).filter((each) => this.files.includes(each.getSourceFile()));
  }
}

function partsOf(type: ts.Type): readonly ts.Type[] {
  return type.isUnionOrIntersection() ? type.types : [type];
}

function holderOf(member: ts.Declaration): Class | ts.ObjectLiteralExpression | undefined {
  if (ts.isObjectLiteralExpression(member.parent)) {
    return member.parent;
  }
  return ts.isClassLike(member.parent) || isField(member) ? classAround(member) : undefined;
}

import ts from 'typescript';
import { checkerFor, SMALL_LIBRARY } from './checker';
import { LOCAL, NOTHING, SHARED, term, Term } from './term';

/** Members of the language's own objects, whose names a program may also use for its members. */
const BUILT_IN = new Set([
  ...[Array.prototype, Map.prototype, Set.prototype, String.prototype, Function.prototype].flatMap(
    (each) => Object.getOwnPropertyNames(each),
  ),
  ...['next', 'done', 'value', 'message', 'on', 'emit'],
]);

const GLOBALS = new Set([
  'console',
  'process',
  'Math',
  'Number',
  'Object',
  'Array',
  'JSON',
  'Date',
]);

/** Tells the names that a program chose, and so could change, from those of its libraries. */
export class Names {
  private readonly checker: ts.TypeChecker;
  private readonly declared: Set<string> = new Set();

  public constructor(sources: readonly ts.SourceFile[]) {
    this.checker = checkerFor(sources);
    sources.forEach((source) => this.collect(source));
  }

  /** A variable, function or class, where it is declared or where it is used. */
  public variable(node: ts.Identifier): Term {
    const symbol = ts.isShorthandPropertyAssignment(node.parent)
      ? this.checker.getShorthandAssignmentValueSymbol(node.parent)
      : this.checker.getSymbolAtLocation(node);
    const declaration = symbol?.declarations?.[0];
    if (declaration !== undefined && ts.findAncestor(declaration.parent, isScope)) {
      return { label: LOCAL, parts: [], name: `${node.text} ${positionOf(declaration)}` };
    }
    const original = declaration && ts.isImportSpecifier(declaration) && declaration.propertyName;
    const { text } = original || node;
    if (text === 'undefined') {
      return term(NOTHING);
    }
    return this.declared.has(text) ? shared(text) : term(text);
  }

  /** A member after a dot. The `push` of `queue.push` may be the program's own, or an array's. */
  public member(receiver: Term, node: ts.MemberName): Term {
    const { text } = node;
    if (!this.declared.has(text) || GLOBALS.has(receiver.label)) {
      return term(text, receiver);
    }
    // Working out a type is slow, so the checker is asked only where there is doubt.
    if (!BUILT_IN.has(text) || receiver.label === 'ThisKeyword' || this.isOwn(node)) {
      return { ...shared(text), receiver };
    }
    // The type may be unknown, so the program's own member of that name stays in use.
    return { ...term(text, receiver), receiver: shared(text) };
  }

  private isOwn(node: ts.MemberName): boolean {
    const declaration = this.checker.getSymbolAtLocation(node)?.declarations?.[0];
    return declaration !== undefined && declaration.getSourceFile() !== SMALL_LIBRARY;
  }

  private collect(node: ts.Node): void {
    const isMember =
      ts.isClassElement(node) ||
      ts.isTypeElement(node) ||
      ts.isObjectLiteralElement(node) ||
      ts.isEnumMember(node) ||
      ts.isParameterPropertyDeclaration(node, node.parent);
    const isGlobal =
      (ts.isVariableDeclaration(node) ||
        ts.isFunctionDeclaration(node) ||
        ts.isClassLike(node) ||
        ts.isEnumDeclaration(node) ||
        ts.isModuleDeclaration(node)) &&
      !ts.findAncestor(node.parent, isScope);
    if ((isMember || isGlobal) && node.name !== undefined && ts.isMemberName(node.name)) {
      this.declared.add(node.name.text);
    }
    node.forEachChild((child) => this.collect(child));
  }
}

/** Members that are spelt alike count as one, so that a call reaches every override. */
export function shared(name: string): Term {
  return { label: SHARED, parts: [], name };
}

/** Stands in for a name where there is none, or where one is not enough to tell things apart. */
export function positionOf(node: ts.Node): string {
  return `${node.getSourceFile().fileName}:${node.pos}`;
}

function isScope(node: ts.Node): boolean {
  return ts.isFunctionLike(node) || ts.isBlock(node) || ts.isIterationStatement(node, false);
}

import ts from 'typescript';
import { checkerFor } from './parse';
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

  /** Whether `push` in `queue.push` is the program's own method, and not an array's. */
  public isOwnMember(receiver: Term, node: ts.MemberName): boolean {
    if (!this.declared.has(node.text) || GLOBALS.has(receiver.label)) {
      return false;
    }
    // Working out a type is slow, so the checker is asked only where there is doubt.
    return (
      !BUILT_IN.has(node.text) ||
      receiver.label === 'ThisKeyword' ||
      this.checker.getSymbolAtLocation(node)?.declarations !== undefined
    );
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

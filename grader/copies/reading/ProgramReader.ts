import { isModifierFlagSet } from 'ts-api-utils';
import ts from 'typescript';
import { Names, positionOf, shared } from './Names';
import { StatementReader } from './StatementReader';
import { ENTRY, Outline, Place } from './step';
import { StepList } from './StepList';
import { ASSIGN, INDEX, LOCAL, NOTHING, term, Term } from './term';
import { isFunction, TermReader } from './TermReader';

/** Methods that the language calls by itself. */
const CALLED_UNSEEN = ['toString', 'toJSON', 'valueOf', 'next'];

/** Turns a program's declarations into steps. Its types, imports and files leave no trace. */
export class ProgramReader {
  private readonly list: StepList = new StepList();
  private readonly names: Names;
  private readonly terms: TermReader;
  private readonly statements: StatementReader;

  private constructor(sources: readonly ts.SourceFile[]) {
    this.names = new Names(sources);
    this.terms = new TermReader(this.names, (node, name) => this.define(node, name));
    this.statements = new StatementReader(this.list, this.terms, (node, place) =>
      this.declaration(node, place),
    );
  }

  public static outline(sources: readonly ts.SourceFile[]): Outline {
    const reader = new ProgramReader(sources);
    sources.forEach((source) => reader.statements.read(source, { owner: ENTRY }));
    return reader.list;
  }

  private declaration(node: ts.Node, place: Place): void {
    if (ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node) || ts.isEnumMember(node)) {
      this.initialise(node, place);
    } else if (ts.isConstructorDeclaration(node)) {
      this.define(node, place.owner);
    } else if (isFunction(node) || ts.isClassDeclaration(node)) {
      const name = (node.name && this.declared(node.name).name) ?? positionOf(node);
      this.define(node, name);
      if (this.isCalledUnseen(node, name)) {
        // A step that only mentions the name keeps the function from being cleared as idle.
        this.list.add(
          'exit',
          { ...term(NOTHING), receiver: shared(name) },
          node.name ?? node,
          place,
        );
      }
    } else if (
      !ts.isImportDeclaration(node) &&
      !ts.isExportDeclaration(node) &&
      !ts.isInterfaceDeclaration(node) &&
      !ts.isTypeAliasDeclaration(node)
    ) {
      node.forEachChild((child) => this.statements.read(child, place));
    }
  }

  private define(node: ts.FunctionLikeDeclaration | ts.ClassLikeDeclaration, owner: string): void {
    this.list.functions.add(owner);
    if (ts.isClassLike(node)) {
      const base = baseOf(node);
      if (base !== undefined) {
        this.list.add('exit', term('extends', this.terms.read(base)), base, { owner });
      }
      node.members.forEach((member) => this.declaration(member, { owner }));
      return;
    }
    for (const each of node.parameters) {
      if (ts.isParameterPropertyDeclaration(each, node)) {
        const copy = term(ASSIGN, shared(each.name.text), term(LOCAL));
        this.list.add('action', copy, each, { owner });
      }
    }
    if (node.body !== undefined && ts.isExpression(node.body)) {
      this.statements.expression('exit', node.body, { owner });
    } else {
      this.statements.read(node.body, { owner });
    }
  }

  private initialise(
    node: ts.VariableDeclaration | ts.PropertyDeclaration | ts.EnumMember,
    place: Place,
  ): void {
    const { name, initializer } = node;
    if (initializer === undefined) {
      return;
    } else if (ts.isObjectBindingPattern(name) || ts.isArrayBindingPattern(name)) {
      this.destructure(name, this.terms.read(initializer), place);
    } else if (isFunction(initializer)) {
      this.define(initializer, this.declared(name).name ?? ENTRY);
    } else {
      const isStatic = isModifierFlagSet(node, ts.ModifierFlags.Static);
      const at = isStatic ? { owner: ENTRY } : place;
      this.statements.expression('action', initializer, at, this.declared(name));
    }
  }

  /** Reads `const { time } = event` as `const time = event.time`. */
  private destructure(pattern: ts.BindingPattern, whole: Term, place: Place): void {
    pattern.elements.forEach((element, index) => {
      if (ts.isBindingElement(element)) {
        const part = ts.isArrayBindingPattern(pattern)
          ? term(INDEX, whole, term(String(index)))
          : { ...shared((element.propertyName ?? element.name).getText()), receiver: whole };
        this.list.add('action', term(ASSIGN, this.declared(element.name), part), element, place);
      }
    });
  }

  private declared(name: ts.Node): Term {
    const isMember = ts.isClassElement(name.parent) || ts.isEnumMember(name.parent);
    return ts.isIdentifier(name) && !isMember ? this.names.variable(name) : shared(name.getText());
  }

  /** A class that extends a library's may have any of its methods called from there. */
  private isCalledUnseen({ parent }: ts.Node, name: string): boolean {
    const base = ts.isClassLike(parent) ? baseOf(parent) : undefined;
    const extendsLibrary = base && ts.isIdentifier(base) && !this.names.variable(base).name;
    return extendsLibrary || name.startsWith('[') || CALLED_UNSEEN.includes(name);
  }
}

function baseOf({ heritageClauses }: ts.ClassLikeDeclaration): ts.Expression | undefined {
  const clause = heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
  return clause?.types[0]?.expression;
}

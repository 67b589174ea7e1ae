import ts from 'typescript';
import { closure, memoized } from '../../collections/sets';
import { CallGraph } from './CallGraph';
import { Resolver } from './Resolver';
import {
  Cell,
  classAround,
  isAssignment,
  isField,
  isFunction,
  isRecordProperty,
  isVariable,
  memberAccess,
  ownNodes,
  resultsOf,
  unitAround,
  unwrap,
} from './syntax';
import { Mutation, mutationsAt } from './writes';

export interface Read {
  readonly node: ts.Node;
  readonly cell: Cell;
}

export interface Write extends Mutation {
  readonly cell: Cell;
}

/** Library methods that give back the collection itself, or something that stays inside it. */
const ALIASING_METHODS = ['sort', 'reverse', 'get', 'at', 'find'];

/** Which cells the code reads and writes, and where their values come from. */
export class DataFlow {
  public readonly readsIn = memoized((code: ts.Node): Read[] =>
    ownNodes(code).flatMap((node) => this.cellsReadAt(node).map((cell) => ({ node, cell }))),
  );

  /** A collection that is changed in place counts as written in every cell that holds it. */
  public readonly writesIn = memoized((code: ts.Node): Write[] =>
    this.mutationsIn(code)
      .filter((mutation) => !isInitialisation(mutation))
      .flatMap((mutation) =>
        (mutation.inPlace ? this.holdersOf(mutation.target) : this.cellsAssignedBy(mutation)).map(
          (cell) => ({ ...mutation, cell }),
        ),
      ),
  );

  /** The expressions whose values a cell is given. */
  public readonly sourcesOf = memoized((cell: Cell): ts.Expression[] => [
    ...this.firstValuesOf(cell),
    ...[...this.graph.live]
      .flatMap(this.mutationsIn)
      .filter((mutation) => !mutation.inPlace && this.cellsAssignedBy(mutation).includes(cell))
      .flatMap((mutation) => mutation.values),
  ]);

  private readonly mutationsIn = memoized((code: ts.Node): Mutation[] =>
    ownNodes(code).flatMap((node) => mutationsAt(node, this.resolver)),
  );

  public constructor(
    private readonly resolver: Resolver,
    private readonly graph: CallGraph,
  ) {}

  public cellsOf(node: ts.Node): Cell[] {
    const isReference = memberAccess(node) !== undefined || ts.isIdentifier(node);
    return isReference ? this.resolver.declarationsOf(node).filter(isCell) : this.ownItemsAt(node);
  }

  /** Every cell that may hold the very object that the expression gives, and not a copy of it. */
  public holdersOf(start: ts.Expression, through: (cell: Cell) => boolean = () => true): Cell[] {
    const aliases = closure([unwrap(start)], (node) =>
      [...this.cellsOf(node).filter(through).flatMap(this.sourcesOf), ...this.partsGivenBy(node)]
        .map(unwrap)
        .filter((source) => !this.isGivenAway(source)),
    );
    return [...new Set([...aliases].flatMap((node) => this.cellsOf(node)))];
  }

  /** After `const all = this.items; this.items = [];` the old array is no longer the field's. */
  private isGivenAway(source: ts.Expression): boolean {
    const [cell] = this.cellsOf(source);
    const isFresh = (value: ts.Node): boolean =>
      ts.isArrayLiteralExpression(value) || ts.isNewExpression(value);
    return (
      cell !== undefined &&
      isField(cell) &&
      this.mutationsIn(unitAround(source)).some(
        (mutation) =>
          !mutation.inPlace &&
          mutation.node.pos > source.pos &&
          mutation.values.some(isFresh) &&
          this.cellsAssignedBy(mutation).includes(cell),
      )
    );
  }

  /** A class that extends Array is itself the cell for its items. */
  private ownItemsAt(node: ts.Node): Cell[] {
    const isThis = node.kind === ts.SyntaxKind.ThisKeyword;
    return isThis && this.resolver.isCollection(node) ? [classAround(node)!] : [];
  }

  private partsGivenBy(node: ts.Expression): ts.Expression[] {
    if (ts.isConditionalExpression(node)) {
      return [node.whenTrue, node.whenFalse];
    }
    if (ts.isBinaryExpression(node)) {
      return ['??', '||', '??='].includes(node.operatorToken.getText())
        ? [node.left, node.right]
        : [];
    }
    if (ts.isElementAccessExpression(node) && memberAccess(node) === undefined) {
      return [node.expression];
    }
    const method = ts.isCallExpression(node) ? memberAccess(node.expression) : undefined;
    if (
      method &&
      ALIASING_METHODS.includes(method.name) &&
      this.resolver.isCollection(method.object)
    ) {
      return [method.object];
    }
    const [call] = this.graph.callsIn(node).filter((each) => each.node === node);
    const isCallback = ts.isCallExpression(node) && call?.args !== node.arguments;
    return call === undefined || isCallback
      ? []
      : call.targets.filter(isFunction).flatMap(resultsOf);
  }

  private cellsAssignedBy({ target, member }: Mutation): Cell[] {
    return member === undefined
      ? this.cellsOf(target)
      : this.resolver.membersOf(target, member).filter(isCell);
  }

  private cellsReadAt(node: ts.Node): Cell[] {
    const { parent } = node;
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent)) {
      const name = (node.propertyName ?? node.name).getText();
      return this.resolver.membersOf(parent as ts.Node as ts.Expression, name).filter(isCell);
    }
    if (parent === undefined) {
      return [];
    }
    const isOverwritten =
      isAssignment(parent) &&
      parent.left === node &&
      parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
    const isName =
      (parent as ts.NamedDeclaration).name === node && !ts.isShorthandPropertyAssignment(parent);
    return isOverwritten || isName ? [] : this.cellsOf(node);
  }

  private firstValuesOf(cell: Cell): ts.Expression[] {
    if (ts.isBindingElement(cell)) {
      return cell.dotDotDotToken ? [] : this.firstValuesOf(cell.parent.parent);
    }
    if (ts.isVariableDeclaration(cell) && ts.isForOfStatement(cell.parent.parent)) {
      return [cell.parent.parent.expression];
    }
    if (ts.isShorthandPropertyAssignment(cell)) {
      return [cell.name];
    }
    const passed =
      ts.isParameter(cell) && isFunction(cell.parent) && !cell.dotDotDotToken
        ? this.graph
            .callsTo(cell.parent)
            .map((call) => call.args[cell.parent.parameters.indexOf(cell)])
        : [];
    return [...passed, (cell as ts.VariableDeclaration).initializer].filter(
      (value) => value !== undefined,
    );
  }
}

function isCell(declaration: ts.Declaration): boolean {
  return (
    isField(declaration) ||
    isRecordProperty(declaration) ||
    isVariable(declaration) ||
    ts.isParameter(declaration)
  );
}

/** A constructor that fills in its own object changes nothing that existed. */
function isInitialisation({ node, target, inPlace }: Mutation): boolean {
  const object = memberAccess(target)?.object;
  return (
    !inPlace &&
    object?.kind === ts.SyntaxKind.ThisKeyword &&
    ts.isConstructorDeclaration(unitAround(node))
  );
}

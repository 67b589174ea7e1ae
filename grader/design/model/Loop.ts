import ts from 'typescript';
import { conditionOf, isInCheck, outcomesOf } from './branches';
import { Read } from './DataFlow';
import { Model } from './Model';
import { intersects } from './sets';
import {
  Cell,
  classAround,
  Class,
  contains,
  isField,
  isFunction,
  isRecordProperty,
  isStatic,
  isVariable,
  memberAccess,
  memberOf,
  ownNodes,
  Unit,
  unitAround,
} from './syntax';
import { Change } from './writes';

/** Code that repeats (a loop, an array's callback or a recursive function) and what it changes. */
export class Loop {
  /** The state that outlives one turn, with the ways in which the loop changes it. */
  public readonly changes = new Map<Cell, Set<Change>>();

  /** The changing state that says when the loop ends. In an event loop: the pending events. */
  public readonly pending: ReadonlySet<Cell>;

  private readonly reach: readonly ts.Node[];
  private readonly exits: readonly ts.Expression[];

  public constructor(
    private readonly model: Model,
    public readonly node: ts.Node,
  ) {
    this.reach = model.graph.reachOf(node);
    const rebuilt = this.reach
      .flatMap((code) => this.rebuiltIn(code))
      .map((cell) => ({ cell, change: 'assign' as const }));
    for (const { cell, change } of [...model.effectsOf(node), ...rebuilt]) {
      if (this.outlivesTurn(cell)) {
        this.changes.set(cell, (this.changes.get(cell) ?? new Set()).add(change));
      }
    }
    this.exits = exitConditionsOf(node);
    const asked = [...this.traceToPending(this.exits).cells];
    const isPassedThrough = (cell: Cell): boolean =>
      this.exits
        .flatMap(model.flow.readsIn)
        .some(
          (read) => read.cell === cell && this.holdsOneItem(read) && this.refills(cell, 'assign'),
        );
    this.pending = new Set(
      asked.filter((cell) => this.changes.has(cell) && !isPassedThrough(cell)),
    );
  }

  /** Whether that code runs as part of this loop. */
  public runs(code: ts.Node): boolean {
    return (
      contains(this.node, code) || this.reach.includes(isFunction(code) ? code : unitAround(code))
    );
  }

  public parts(): readonly ts.Node[] {
    return this.reach;
  }

  /** A loop over the arrivals only uses up its work. An event loop also makes more for itself. */
  public runsEvents(): boolean {
    return [...this.pending].some((cell) => this.grows(cell));
  }

  /** What the loop changes for code outside it to read: the totals, and the like. */
  public totals(): Set<Cell> {
    const readOutside = this.model
      .allReads()
      .filter((read) => !this.runs(read.node) && !isInCheck(read.node))
      .map((read) => read.cell);
    return new Set(readOutside.filter((cell) => this.changes.has(cell) && !this.pending.has(cell)));
  }

  /** The classes that run this loop, store its pending events, or fetch them for it. */
  public machinery(): Class[] {
    // A loop that merges a list of arrivals with "is a service ending?" asks the server, yet the
    // server is no store of events.
    const merges = [...this.pending].some((cell) => !this.grows(cell));
    const stores = new Set(
      [...this.pending].filter(
        (cell) => !merges || !this.grows(cell) || this.model.resolver.isCollection(cell),
      ),
    );
    const fetchers = [...this.traceToPending(this.exits).units].filter((unit) =>
      intersects(this.traceToPending(outcomesOf(unit)).cells, stores),
    );
    const holders = [...stores].filter((cell) => isField(cell) || ts.isClassLike(cell));
    return [this.node, ...fetchers, ...holders].flatMap((code) => this.model.graph.ownersOf(code));
  }

  /** The expressions in the loop that give a pending event. */
  public takenEvents(): ts.Node[] {
    const fetchers = [this.node, ...this.traceToPending(this.exits).units];
    const dispatchers = this.model.graph.callsIn(this.node).flatMap((call) => call.targets);
    const totals = this.totals();
    return [...new Set([...fetchers, ...dispatchers])]
      .flatMap(ownNodes)
      .filter(
        (node) =>
          ts.isCallExpression(node) ||
          ts.isElementAccessExpression(node) ||
          ts.isBindingElement(node) ||
          ts.isVariableDeclaration(node),
      )
      .filter((node) => this.model.resolver.typeDeclarationsOf(node).length > 0)
      .filter(
        (node) =>
          !intersects(
            this.model.effectsOf(node).map(({ cell }) => cell),
            totals,
          ),
      )
      .filter((node) => {
        const values = isVariable(node as Cell) ? this.model.flow.sourcesOf(node as Cell) : [node];
        return (
          intersects(this.traceToPending(values).cells, this.pending) ||
          intersects(
            values.flatMap((value) => this.model.effectsOf(value)).map(({ cell }) => cell),
            this.pending,
          )
        );
      });
  }

  private grows(cell: Cell): boolean {
    return (
      this.refills(cell, 'add') ||
      this.refills(cell, 'assign') ||
      (this.refills(cell, 'up') && this.refills(cell, 'down'))
    );
  }

  private refills(cell: Cell, change: Change): boolean {
    return this.changes.get(cell)?.has(change) ?? false;
  }

  private traceToPending(values: readonly ts.Node[]): ReturnType<Model['trace']> {
    return this.model.trace(values, {
      throughRead: (read) => !this.outlivesTurn(read.cell) || this.holdsOneItem(read),
    });
  }

  /** The `event` of `while (event !== null)`, as opposed to the `queue` of `queue.isEmpty()`. */
  private holdsOneItem({ node, cell }: Read): boolean {
    const isNumber =
      this.model.resolver.checker.getTypeAtLocation(cell).flags & ts.TypeFlags.Number;
    return (
      isVariable(cell) &&
      !isNumber &&
      memberAccess(node.parent)?.object !== node &&
      !this.model.resolver.isCollection(cell)
    );
  }

  private outlivesTurn(cell: Cell): boolean {
    const isCarriedByRecursion = ts.isParameter(cell) && cell.parent === this.node;
    return isField(cell) || isRecordProperty(cell) || isCarriedByRecursion || !this.runs(cell);
  }

  /** Immutable objects change by making a new one of their kind, and parameters by recursion. */
  private rebuiltIn(code: ts.Node): Cell[] {
    const { resolver } = this.model;
    const member = isFunction(code) ? memberOf(code as Unit) : undefined;
    const copies = ownNodes(code).flatMap((node): ts.Node[] => {
      if (ts.isNewExpression(node) && member !== undefined && !isStatic(member)) {
        return resolver.typeDeclarationsOf(node).filter((made) => made === classAround(code));
      }
      return ts.isSpreadAssignment(node) ? resolver.typeDeclarationsOf(node.expression) : [];
    });
    const carried = code === this.node && isFunction(code) ? code.parameters : [];
    return [
      ...carried,
      ...copies.flatMap((type) =>
        resolver.checker
          .getTypeAtLocation(type)
          .getProperties()
          .flatMap((property) => property.declarations ?? [])
          .filter((cell) => isField(cell) || isRecordProperty(cell)),
      ),
    ];
  }
}

function exitConditionsOf(loop: ts.Node): ts.Expression[] {
  const leaves = (node: ts.Node): boolean =>
    ts.isReturnStatement(node) ||
    (ts.isBreakStatement(node) &&
      (node.label !== undefined ||
        ts.findAncestor(
          node,
          (each) => ts.isIterationStatement(each, false) || ts.isSwitchStatement(each),
        ) === loop));
  const ifs = ownNodes(loop)
    .filter(ts.isIfStatement)
    .filter((branch) => isFunction(loop) || ownNodes(branch).some(leaves));
  return [loop, ...ifs].flatMap(conditionOf);
}

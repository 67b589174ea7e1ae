import ts from 'typescript';
import { intersects } from '../../collections/sets';
import { isInCheck, outcomesOf } from './branches';
import { Read } from './DataFlow';
import { exitConditionsOf, isUpperBound } from './exits';
import { Model, Trace } from './Model';
import { cellsRebuiltIn } from './rebuilds';
import {
  Cell,
  Class,
  contains,
  isField,
  isFunction,
  isRecordProperty,
  isVariable,
  memberAccess,
  ownNodes,
  unitAround,
} from './syntax';
import { Change } from './writes';

/** Code that repeats (a loop, an array's callback or a recursive function) and what it changes. */
export class Loop {
  /** The loop's own node, and every unit that it calls. */
  public readonly parts: readonly ts.Node[];

  /** The state that outlives one turn, with the ways in which the loop changes it. */
  public readonly changes = new Map<Cell, Set<Change>>();

  /** The changing state that holds the work still to do. In an event loop: the pending events. */
  public readonly pending: ReadonlySet<Cell>;

  private readonly exits: readonly ts.Expression[];

  public constructor(
    private readonly model: Model,
    public readonly node: ts.Node,
  ) {
    this.parts = model.graph.reachOf(node);
    this.exits = exitConditionsOf(node, model);

    const carried = isFunction(node) ? node.parameters : [];
    const replaced = [
      ...carried,
      ...this.parts.flatMap((part) => cellsRebuiltIn(part, model.resolver)),
    ];
    replaced.forEach((cell) => this.record(cell, 'assign'));
    model.effectsOf(node).forEach(({ cell, change }) => this.record(cell, change));

    const asked = this.stateBehindExits();
    const stores = asked.some((cell) => this.grows(cell, asked)) ? [] : this.storesFilledBefore();
    this.pending = new Set(stores.length > 0 ? stores : asked);
  }

  /** Whether that code runs as part of this loop. */
  public runs(code: ts.Node): boolean {
    const unit = isFunction(code) ? code : unitAround(code);
    return this.model.graph.calledFrom(this.node).has(unit) || contains(this.node, code);
  }

  /** Whether this part is also called from outside, as the method that schedules an event is. */
  public shares(part: ts.Node): boolean {
    const { graph } = this.model;
    const outside = [...graph.live].flatMap(graph.callsIn).filter((call) => !this.runs(call.node));
    return outside.some((call) =>
      call.targets.some(
        (target) =>
          !graph.reachOf(target).some((code) => contains(code, this.node)) &&
          graph.reachOf(target).includes(part),
      ),
    );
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
    const fetchers = [...this.trace(this.exits).units].filter((unit) =>
      intersects(this.trace(outcomesOf(unit)).cells, stores),
    );
    const holders = [...stores].filter((cell) => isField(cell) || ts.isClassLike(cell));
    return [this.node, ...fetchers, ...holders].flatMap((code) => this.model.graph.ownersOf(code));
  }

  /** The expressions and variables, in the loop or just below it, that give a pending event. */
  public takenEvents(): ts.Node[] {
    const { graph, flow, resolver } = this.model;
    const called = graph.callsIn(this.node).flatMap((call) => call.targets);
    const totals = this.totals();
    const isTaken = (node: ts.Node): boolean => {
      const values = isVariable(node as Cell) ? flow.sourcesOf(node as Cell) : [node];
      const changed = values.flatMap((value) => this.model.cellsChangedBy(value));
      return (
        !intersects(changed, totals) &&
        intersects([...changed, ...this.trace(values).cells], this.pending)
      );
    };
    return [...new Set([this.node, ...this.trace(this.exits).units, ...called])]
      .flatMap(ownNodes)
      .filter(
        (node) =>
          ts.isCallExpression(node) ||
          ts.isElementAccessExpression(node) ||
          isVariable(node as Cell),
      )
      .filter((node) => resolver.typeDeclarationsOf(node).length > 0 && isTaken(node));
  }

  private record(cell: Cell, change: Change): void {
    if (this.outlivesTurn(cell)) {
      this.changes.set(cell, (this.changes.get(cell) ?? new Set()).add(change));
    }
  }

  private outlivesTurn(cell: Cell): boolean {
    const isCarriedByRecursion = ts.isParameter(cell) && cell.parent === this.node;
    return isField(cell) || isRecordProperty(cell) || isCarriedByRecursion || !this.runs(cell);
  }

  private stateBehindExits(): Cell[] {
    const passedThrough = this.exits
      .flatMap(this.model.flow.readsIn)
      .filter((read) => this.holdsOneItem(read) && this.does(read.cell, 'assign'))
      .map((read) => read.cell);
    return [...this.trace(this.exits).cells].filter(
      (cell) => this.changes.has(cell) && !passedThrough.includes(cell),
    );
  }

  /** However the loop ends, this is a store of events: filled before, then emptied and refilled. */
  private storesFilledBefore(): Cell[] {
    const isBefore = (write: ts.Node): boolean =>
      !this.runs(write) || this.shares(unitAround(write));
    const filled = this.model
      .allWrites()
      .filter(
        ({ cell, change }) =>
          change === 'add' && this.does(cell, 'add') && this.does(cell, 'remove'),
      )
      .filter(({ node }) => isBefore(node));
    return filled.map(({ cell }) => cell);
  }

  private grows(cell: Cell, among: Iterable<Cell> = this.pending): boolean {
    if (!this.does(cell, 'up')) {
      return this.does(cell, 'add') || this.does(cell, 'assign');
    }
    const isBound = this.exits
      .flatMap(this.model.flow.readsIn)
      .some((read) => read.cell === cell && isUpperBound(read.node));
    // Two rising counters are the head and the tail of a queue, or the counts put in and taken out.
    const isOneOfPair = [...among].some((other) => other !== cell && this.does(other, 'up'));
    return isBound || isOneOfPair || this.does(cell, 'down') || this.does(cell, 'assign');
  }

  private does(cell: Cell, change: Change): boolean {
    return this.changes.get(cell)?.has(change) ?? false;
  }

  private trace(values: readonly ts.Node[]): Trace {
    return this.model.trace(values, {
      throughRead: (read) => !this.outlivesTurn(read.cell) || this.holdsOneItem(read),
    });
  }

  /** The `event` of `while (event !== null)`, as opposed to the `queue` of `queue.isEmpty()`. */
  private holdsOneItem({ node, cell }: Read): boolean {
    const { resolver } = this.model;
    const isNumber = resolver.checker.getTypeAtLocation(cell).flags & ts.TypeFlags.Number;
    const isAsked = memberAccess(node.parent)?.object === node;
    return isVariable(cell) && !isNumber && !isAsked && !resolver.isCollection(cell);
  }
}

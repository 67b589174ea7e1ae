import ts from 'typescript';
import { Branch, branchesIn } from './branches';
import { Call } from './CallFinder';
import { MainLoop } from './mainLoop';
import { Model } from './Model';
import { intersects } from './sets';
import { Cell, classAround, isField, isFunction, ownNodes, Unit, unitAround } from './syntax';

/** A branch that asks about the state of the shop and acts on the answer. */
export interface Decision extends Branch {
  readonly asked: readonly Cell[];
}

/**
 * Finds the decisions in the code that `isSuspect` picks. To ask another class for a fact and act
 * on it is to decide. To tell it what happened, and then act on its verdict, is not.
 */
export function findDecisions(
  model: Model,
  { outer, events }: MainLoop,
  isSuspect: (code: ts.Node) => boolean,
): Decision[] {
  const { graph, resolver } = model;
  const totals = outer.totals().size > 0 || events === undefined ? outer.totals() : events.totals();
  const pending = events?.pending ?? outer.pending;
  const changedBy = (code: ts.Node): Cell[] =>
    model
      .effectsOf(code)
      .map((write) => write.cell)
      .filter((cell) => outer.changes.has(cell));

  // What the event list keeps for itself, or an event says of itself, is not the shop's state.
  const stores = [...pending].filter(isField).map((cell) => classAround(cell)!);
  const bookkeeping = new Set(
    outer
      .parts()
      .filter((part) => stores.some((store) => model.isCodeOf(part, store)))
      .map(changedBy)
      .filter(
        (cells) => totals.size > 0 && intersects(cells, pending) && !intersects(cells, totals),
      )
      .flat(),
  );
  const eventTypes = (events?.takenEvents() ?? []).flatMap((node) =>
    resolver.typeDeclarationsOf(node),
  );
  const isShopState = (cell: Cell): boolean =>
    outer.changes.has(cell) &&
    !totals.has(cell) &&
    !pending.has(cell) &&
    !bookkeeping.has(cell) &&
    !isMadeOnFirstUse(cell, model) &&
    !eventTypes.includes((isField(cell) ? classAround(cell) : cell.parent) as ts.Declaration);

  const branches = (call: Call): boolean =>
    call.targets.length > 1 ||
    call.targets.some((target) =>
      graph.reachOf(target).some((code) => branchesIn(code).length > 0),
    );
  const givesVerdict = (call: Call): boolean =>
    !call.targets.every(isSuspect) &&
    (call.targets.some((target) => changedBy(target).length > 0) ||
      (!isBoolean(call.node, model) && branches(call)));
  const followsVerdict = ({ node }: Branch): boolean =>
    graph.callsIn(unitAround(node)).some(
      (call) =>
        call.node.end <= node.pos &&
        givesVerdict(call) &&
        branches(call) &&
        call.targets.some((target) =>
          graph
            .reachOf(target)
            .flatMap(model.flow.readsIn)
            .some((read) => isShopState(read.cell)),
        ),
    );

  const decides = (branch: Branch, asked: readonly Cell[]): boolean => {
    const changed = branch.controlled.flatMap(changedBy);
    const acts =
      intersects(changed, totals) ||
      intersects(changed, pending) ||
      branch.controlled.some((code) => makesObject(graph.reachOf(code)));
    return (
      asked.length > 0 && acts && (intersects(asked, new Set(changed)) || !followsVerdict(branch))
    );
  };

  return outer
    .parts()
    .filter(isSuspect)
    .flatMap(branchesIn)
    .flatMap((branch) => {
      const { cells } = model.trace(branch.conditions, {
        intoCall: (call) => !givesVerdict(call),
        throughRead: (read) => !outer.changes.has(read.cell),
      });
      const asked = [...cells].filter(isShopState);
      return decides(branch, asked) ? [{ ...branch, asked }] : [];
    });
}

/** Whether a unit can behave in more than one way: by a branch, a catch or an override. */
export function canChoose(unit: Unit, model: Model): boolean {
  return (
    isFunction(unit) &&
    (branchesIn(unit).length > 0 ||
      ownNodes(unit).some(ts.isTryStatement) ||
      model.graph.callsIn(unit).some((call) => call.targets.filter(isFunction).length > 1) ||
      model.graph.callsTo(unit).some((call) => call.targets.length > 2))
  );
}

/** A singleton, or any other object that is made once, when it is first needed. */
function isMadeOnFirstUse(cell: Cell, model: Model): boolean {
  const writes = model.allWrites().filter((write) => write.cell === cell);
  return writes.length === 1 && !writes[0].inPlace && writes[0].values.some(ts.isNewExpression);
}

function isBoolean(node: ts.Node, model: Model): boolean {
  return (model.resolver.checker.getTypeAtLocation(node).flags & ts.TypeFlags.BooleanLike) !== 0;
}

/** Handing back a new event to be scheduled is acting too. */
function makesObject(reach: readonly ts.Node[]): boolean {
  return reach
    .flatMap(ownNodes)
    .some(
      (node) =>
        (ts.isNewExpression(node) && !ts.isThrowStatement(node.parent)) ||
        ts.isObjectLiteralExpression(node),
    );
}

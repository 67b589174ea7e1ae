import ts from 'typescript';
import { closure, intersects } from '../../collections/sets';
import { Branch, branchesIn } from './branches';
import { Call } from './CallFinder';
import { MainLoop } from './mainLoop';
import { Model } from './Model';
import { rolesIn } from './shopState';
import { Cell, isFunction, ownNodes, Unit, unitAround } from './syntax';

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
  loop: MainLoop,
  isSuspect: (code: ts.Node) => boolean,
): Decision[] {
  const { graph, flow, resolver } = model;
  const { outer } = loop;
  const { totals, pending, shop } = rolesIn(model, loop);
  const reachOf = (call: Call): ts.Node[] =>
    call.targets.flatMap((target) => graph.reachOf(target));

  const chooses = (call: Call): boolean =>
    call.targets.length > 1 || reachOf(call).flatMap(branchesIn).length > 0;
  const changesState = (call: Call): boolean =>
    reachOf(call)
      .flatMap(flow.writesIn)
      .some(({ cell }) => outer.changes.has(cell));
  const givesVerdict = (call: Call): boolean =>
    !call.targets.every(isSuspect) &&
    (changesState(call) || (!resolver.isBoolean(call.node) && chooses(call)));

  const hasDecided = (call: Call): boolean =>
    givesVerdict(call) &&
    chooses(call) &&
    reachOf(call)
      .flatMap(flow.readsIn)
      .some(({ cell }) => shop.has(cell));
  const followsVerdict = (branch: Branch): boolean => {
    const wayHere = closure([branch.node], (node) =>
      graph
        .callsTo(unitAround(node))
        .map((call) => call.node)
        .filter((caller) => isSuspect(caller) && outer.runs(caller)),
    );
    return [...wayHere].some((node) =>
      graph.callsIn(unitAround(node)).some((call) => call.node.end <= node.pos && hasDecided(call)),
    );
  };

  const decides = (branch: Branch, asked: readonly Cell[]): boolean => {
    const changed = new Set(branch.controlled.flatMap((code) => model.cellsChangedBy(code)));
    const acts =
      intersects([...totals, ...pending], changed) ||
      branch.controlled
        .flatMap((code) => graph.reachOf(code))
        .flatMap(ownNodes)
        .some(makesObject);
    return asked.length > 0 && acts && (intersects(asked, changed) || !followsVerdict(branch));
  };

  return outer.parts
    .filter(isSuspect)
    .flatMap(branchesIn)
    .flatMap((branch) => {
      const { cells } = model.trace(branch.conditions, {
        intoCall: (call) => !givesVerdict(call),
        throughRead: (read) => !outer.changes.has(read.cell),
      });
      const asked = [...cells].filter((cell) => shop.has(cell));
      return decides(branch, asked) ? [{ ...branch, asked }] : [];
    });
}

/** Whether a unit can go more than one way: by a branch, a catch or a choice of overrides. */
export function canChoose(unit: Unit, { graph }: Model): boolean {
  const hasOverrides = (call: Call): boolean => call.targets.filter(isFunction).length > 1;
  // A shop has three states, so an object for each makes three overrides.
  const isOneOfThree = graph.callsTo(unit).some((call) => call.targets.length >= 3);
  return (
    isFunction(unit) &&
    (branchesIn(unit).length > 0 ||
      ownNodes(unit).some(ts.isTryStatement) ||
      graph.callsIn(unit).some(hasOverrides) ||
      isOneOfThree)
  );
}

/** Handing back a new event to be scheduled is acting too. */
function makesObject(node: ts.Node): boolean {
  return (
    (ts.isNewExpression(node) && !ts.isThrowStatement(node.parent)) ||
    ts.isObjectLiteralExpression(node)
  );
}

import ts from 'typescript';
import { closure, intersects } from '../../collections/sets';
import { Loop } from './Loop';
import { Model } from './Model';
import { Cell, isFunction, memberAccess, ownNodes } from './syntax';

/** The loop in which the simulation happens, and the event loop if that is it or lies within it. */
export interface MainLoop {
  readonly outer: Loop;
  readonly events: Loop | undefined;
}

const ITERATING_METHODS = ['forEach', 'reduce', 'map', 'flatMap'];
const PRINTING = /^(console\.(log|info)|(process\.)?stdout\.write|(fs\.)?write(File)?Sync)$/;

/** Of the outermost loops that the printed result depends on, the one that changes most state. */
export function findMainLoop(model: Model): MainLoop | undefined {
  const loops = [...model.graph.live]
    .flatMap(ownNodes)
    .filter((node, i, all) => repeats(node, model) && all.indexOf(node) === i)
    .map((node) => new Loop(model, node));

  const result = cellsBehindResult(model, loops);
  const useful = loops.filter((loop) => intersects(loop.changes.keys(), result));
  const outer = busiest(outermost(useful.length > 0 ? useful : loops));
  if (outer === undefined || outer.runsEvents()) {
    return outer && { outer, events: outer };
  }

  // For example: for each arrival, first run the events that are due before it.
  const totals = outer.totals();
  const inner = loops.filter(
    (loop) =>
      outer.runs(loop.node) &&
      loop.runsEvents() &&
      intersects(loop.changes.keys(), totals.size > 0 ? totals : loop.totals()),
  );
  return { outer, events: busiest(outermost(inner)) };
}

function repeats(node: ts.Node, model: Model): boolean {
  if (isFunction(node)) {
    return model.graph.live.has(node) && model.graph.calledFrom(node).has(node);
  }
  return (
    ts.isIterationStatement(node, false) ||
    (ts.isCallExpression(node) &&
      ITERATING_METHODS.includes(memberAccess(node.expression)?.name ?? ''))
  );
}

function outermost(loops: readonly Loop[]): Loop[] {
  const encloses = (outer: Loop, inner: Loop): boolean =>
    outer !== inner &&
    outer.runs(inner.node) &&
    (!inner.runs(outer.node) || (isFunction(inner.node) && !isFunction(outer.node)));
  return loops.filter((loop) => !loops.some((other) => encloses(other, loop)));
}

function busiest(loops: readonly Loop[]): Loop | undefined {
  const weight = (loop: Loop): number => 2 * loop.changes.size + (loop.runsEvents() ? 1 : 0);
  return [...loops].sort((a, b) => weight(b) - weight(a))[0];
}

/** Generous on purpose: it only has to rule out a loop whose work is thrown away. */
function cellsBehindResult(model: Model, loops: readonly Loop[]): Set<Cell> {
  const { graph, flow } = model;
  const prints = [...graph.live]
    .flatMap(ownNodes)
    .filter((node) => ts.isCallExpression(node) && PRINTING.test(node.expression.getText()));
  const final = prints.filter((print) => !loops.some((loop) => loop.runs(print)));
  const writes = model.allWrites();

  const cellsReadBy = (code: ts.Node): Cell[] =>
    graph
      .reachOf(code)
      .flatMap(flow.readsIn)
      .map((read) => read.cell);
  return closure((final.length > 0 ? final : prints).flatMap(cellsReadBy), (cell) =>
    [
      ...flow.sourcesOf(cell),
      ...writes.filter((write) => write.cell === cell).flatMap((write) => write.values),
    ].flatMap(cellsReadBy),
  );
}

import ts from 'typescript';
import { intersects } from '../../collections/sets';
import { Loop } from './Loop';
import { MainLoop } from './mainLoop';
import { Model } from './Model';
import { Cell, classAround, isField } from './syntax';

/** What the simulation changes, sorted by the part that it plays. */
export interface Roles {
  readonly totals: ReadonlySet<Cell>;
  readonly pending: ReadonlySet<Cell>;

  /** The rest: who is being served, who waits, and so on. */
  readonly shop: ReadonlySet<Cell>;
}

export function rolesIn(model: Model, { outer, events }: MainLoop): Roles {
  const totals = outer.totals().size > 0 || events === undefined ? outer.totals() : events.totals();
  const { pending } = events ?? outer;
  const changing = [...outer.changes.keys()].filter(
    (cell) => !totals.has(cell) && !pending.has(cell),
  );
  if (events === undefined) {
    return { totals, pending, shop: new Set(changing) };
  }

  const bookkeeping = bookkeepingOf(events, totals, model);
  const eventTypes = new Set<ts.Node>(
    events.takenEvents().flatMap((node) => model.resolver.typeDeclarationsOf(node)),
  );
  const isOfEvent = (cell: Cell): boolean =>
    eventTypes.has(isField(cell) ? classAround(cell)! : cell.parent) ||
    intersects(model.resolver.typeDeclarationsOf(cell), eventTypes);
  const shop = changing.filter(
    (cell) => !bookkeeping.has(cell) && !isOfEvent(cell) && !isSetInOnePlace(cell, model),
  );
  return { totals, pending, shop: new Set(shop) };
}

/** What the store of events keeps for itself: links, cursors, counts. */
function bookkeepingOf(events: Loop, totals: ReadonlySet<Cell>, model: Model): Set<Cell> {
  const runners = model.graph.ownersOf(events.node);
  const stores = [...events.pending].filter(isField).map((cell) => classAround(cell)!);
  const isStoreOperation = (part: ts.Node): boolean => {
    const store = stores.find((each) => model.isCodeOf(part, each));
    const adds = model
      .effectsOf(part)
      .some(({ cell, change }) => change === 'add' && events.pending.has(cell));
    const takes = model
      .effectsOf(part)
      .some(({ cell, change }) => change === 'remove' && events.pending.has(cell));
    // In a class that does more than store, a method may well serve a customer and add an event.
    return (
      store !== undefined && (!runners.includes(store) || !adds || takes || events.shares(part))
    );
  };
  return new Set(
    events.parts
      .filter(isStoreOperation)
      .map((part) => model.cellsChangedBy(part))
      .filter(
        (cells) =>
          totals.size > 0 && intersects(cells, events.pending) && !intersects(cells, totals),
      )
      .flat(),
  );
}

/** A clock, the current event, a singleton. The shop's state is set here and cleared there. */
function isSetInOnePlace(cell: Cell, model: Model): boolean {
  const writes = model.allWrites().filter((write) => write.cell === cell);
  return writes.length === 1 && writes[0].change === 'assign';
}

export namespace Agenda {
  export enum Kind { Arrive, Done }

  export interface Item {
    time: number;
    kind: Kind;
  }

  export function add(items: Item[], time: number, kind: Kind): void {
    let i = items.length;
    while (i > 0 && items[i - 1].time > time) i--;
    items.splice(i, 0, { time, kind });
  }

  export function next(items: Item[]): Item | undefined {
    return items.shift();
  }
}

export interface Item {
  readonly time: number;
  readonly handle: (time: number) => void;
}

export class Agenda {
  private readonly items: Item[] = [];

  public add(item: Item, at = this.items.findLastIndex(({ time }) => time <= item.time) + 1): void {
    this.items.splice(at, 0, item);
  }

  public hasNext(): boolean {
    return this.items.length > 0;
  }

  public take([item] = this.items.splice(0, 1)): Item {
    return item;
  }
}

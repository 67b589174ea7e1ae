type Item = Readonly<{ at: number; arrival: boolean }>;

export class Feed {
  private readonly items: Item[] = [];

  public put(item: Item): void {
    const place = this.items.findIndex(({ at }) => at > item.at);
    this.items.splice(place < 0 ? this.items.length : place, 0, item);
  }

  public async *[Symbol.asyncIterator](): AsyncGenerator<Item> {
    while (this.items.length) {
      yield this.items.shift()!;
    }
  }
}

export interface Happening {
  readonly time: number;
  occur(): void;
}

export class Schedule {
  private items: Happening[] = [];
  private cursor = 0;

  public put(item: Happening): void {
    this.items.push(item);
    // bubble it back to where it belongs
    for (let i = this.items.length - 1; i > this.cursor && this.items[i].time < this.items[i - 1].time; i--) {
      [this.items[i], this.items[i - 1]] = [this.items[i - 1], this.items[i]];
    }
  }

  public runToEnd(): void {
    while (this.cursor < this.items.length) {
      this.items[this.cursor++].occur();
    }
  }
}

export type Handler = (time: number) => void;

export class Calendar {
  private readonly entries: { time: number; call: () => void }[] = [];

  public enter(time: number, handler: Handler): void {
    let i = 0;
    while (i < this.entries.length && this.entries[i].time <= time) {
      i++;
    }
    this.entries.splice(i, 0, { time, call: handler.bind(null, time) });
  }

  public run(): void {
    for (let e = this.entries.shift(); e; e = this.entries.shift()) {
      e.call();
    }
  }
}

export class Agenda {
  private items: { time: number; action: () => void }[] = [];
  at(time: number, action: () => void): void {
    let i = this.items.length;
    while (i > 0 && this.items[i - 1].time > time) i--;
    this.items.splice(i, 0, { time, action });
  }
  run(): void { while (this.items.length) this.items.shift()!.action(); }
}

import { Steppable } from "./Runner";

enum Kind { ARRIVE, DONE }

export class Shop implements Steppable {
  private todo: { at: number; kind: Kind }[] = [];
  private inside: number[] = []; // arrival times, first one is being served
  private waitSum = 0;
  private served = 0;
  private lost = 0;

  expect(at: number): void {
    this.insert(at, Kind.ARRIVE);
  }

  finished(): boolean {
    return this.todo.length === 0;
  }

  step(): void {
    const { at, kind } = this.todo.shift()!;
    if (kind === Kind.DONE) {
      this.inside.shift();
      if (this.inside.length > 0) this.serveFront(at);
      return;
    }
    if (this.inside.length === 2) {
      this.lost++;
      return;
    }
    this.inside.push(at);
    if (this.inside.length === 1) this.serveFront(at);
  }

  result(): string {
    const avg = this.served ? this.waitSum / this.served : 0;
    return avg.toFixed(3) + " " + this.served + " " + this.lost;
  }

  private serveFront(now: number): void {
    this.served++;
    this.waitSum += now - this.inside[0];
    this.insert(now + 1, Kind.DONE);
  }

  private insert(at: number, kind: Kind): void {
    let i = 0;
    while (i < this.todo.length && this.todo[i].at <= at) i++;
    this.todo.splice(i, 0, { at, kind });
  }
}

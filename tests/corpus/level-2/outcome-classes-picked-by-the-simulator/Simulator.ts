import { Ledger } from './Ledger';
import { Leaves, Outcome, Served, Waits } from './Outcome';

enum Type { ARRIVE, DONE }
enum Load { EMPTY, SERVING, FULL }

export class Simulator {
  private pending: { time: number; type: Type }[] = [];
  private load = Load.EMPTY;
  private seat = { id: 0, time: 0 };
  private ids = 0;

  constructor(times: number[]) {
    for (const time of times) this.pending.push({ time, type: Type.ARRIVE });
  }

  run(ledger: Ledger): void {
    while (this.pending.length > 0) {
      this.pending.sort((a, b) => b.time - a.time);
      const { time, type } = this.pending.pop()!;
      const outcome = type === Type.ARRIVE ? this.arrive(time) : this.done(time);
      outcome?.record(ledger);
    }
  }

  private arrive(time: number): Outcome {
    const id = ++this.ids;
    if (this.load === Load.FULL) return new Leaves(id, time);
    if (this.load === Load.SERVING) {
      this.load = Load.FULL;
      this.seat = { id, time };
      return new Waits(id, time);
    }
    return this.serve(id, time, 0);
  }

  private done(time: number): Outcome | null {
    if (this.load === Load.FULL) return this.serve(this.seat.id, time, time - this.seat.time);
    this.load = Load.EMPTY;
    return null;
  }

  private serve(id: number, time: number, wait: number): Outcome {
    this.load = Load.SERVING;
    this.pending.push({ time: time + 1, type: Type.DONE });
    return new Served(id, time, wait);
  }
}

import { ARRIVE, DONE, Signal } from './Signals';

enum Bay {
  IDLE,
  WORKING,
  BACKED_UP,
}

export class Garage {
  private bay: Bay = Bay.IDLE;
  private parkedAt = 0;
  private wait = 0;
  private fixed = 0;
  private lost = 0;

  public [ARRIVE](time: number): Signal[] {
    return {
      [Bay.IDLE]: () => this.repair(time),
      [Bay.WORKING]: () => (this.bay = Bay.BACKED_UP, this.parkedAt = time, []),
      [Bay.BACKED_UP]: () => (this.lost++, []),
    }[this.bay]();
  }

  public [DONE](time: number): Signal[] {
    if (this.bay !== Bay.BACKED_UP) {
      this.bay = Bay.IDLE;
      return [];
    }
    this.wait += time - this.parkedAt;
    return this.repair(time);
  }

  public [Symbol.toPrimitive](): string {
    return `${(this.wait / this.fixed).toFixed(3)} ${this.fixed} ${this.lost}`;
  }

  private repair(time: number): Signal[] {
    this.bay = Bay.WORKING;
    this.fixed++;
    return [{ type: DONE, time: time + 1 }];
  }
}

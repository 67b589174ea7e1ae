import { Event } from './Event';

export class Shop {
  private upcoming: Event[] = [];
  private serving = false;
  private seatedAt: number | undefined;
  private waits: number[] = [];
  private numLost = 0;

  public book(event: Event): void {
    this.upcoming.push(event);
  }

  public isOpen(): boolean {
    return this.upcoming.length > 0;
  }

  public nextEvent(): Event {
    const soonest = Math.min(...this.upcoming.map((e) => e.time));
    const index = this.upcoming.findIndex((e) => e.time === soonest);
    return this.upcoming.splice(index, 1)[0];
  }

  public customerArrives(time: number): void {
    if (!this.serving) {
      this.serve(time, 0);
    } else if (this.seatedAt === undefined) {
      this.seatedAt = time;
    } else {
      this.numLost++;
    }
  }

  public customerDone(time: number): void {
    this.serving = false;
    if (this.seatedAt !== undefined) {
      this.serve(time, time - this.seatedAt);
      this.seatedAt = undefined;
    }
  }

  public getStats(): string {
    let sum = 0;
    for (const w of this.waits) sum += w;
    const n = this.waits.length;
    return `${(n > 0 ? sum / n : 0).toFixed(3)} ${n} ${this.numLost}`;
  }

  private serve(time: number, wait: number): void {
    this.serving = true;
    this.waits.push(wait);
    this.upcoming.push(Event.doneAt(time + 1));
  }
}

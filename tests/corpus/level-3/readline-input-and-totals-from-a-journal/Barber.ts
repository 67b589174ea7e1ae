import { Journal } from './Journal';

export class Barber {
  private chair = 0; // customer ids, 0 means empty
  private sofa = 0;
  private lastId = 0;

  constructor(private readonly journal: Journal, private haircutTime = 1.0) {}

  setHaircutTime(time: number): void {
    this.haircutTime = time;
  }

  getHaircutTime(): number {
    return this.haircutTime;
  }

  /** @returns true if a haircut has just begun */
  doorOpens(time: number): boolean {
    const id = ++this.lastId;
    this.journal.write(time, id, 'arrives');
    if (this.chair === 0) {
      this.chair = id;
      this.journal.write(time, id, 'served');
      return true;
    }
    if (this.sofa === 0) this.sofa = id;
    this.journal.write(time, id, this.sofa === id ? 'waits' : 'leaves');
    return false;
  }

  /** @returns true if another haircut has just begun */
  haircutEnds(time: number): boolean {
    this.journal.write(time, this.chair, 'done');
    this.chair = this.sofa;
    this.sofa = 0;
    if (this.chair !== 0) this.journal.write(time, this.chair, 'served');
    return this.chair !== 0;
  }
}

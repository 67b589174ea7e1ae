import { Completion } from './Event';

export class Desk {
  private present: number[] = [];
  private sumOfWaits = 0;
  private served = 0;
  private lost = 0;

  constructor(private readonly serviceTime = 1, private readonly seats = 1) {}

  take(now: number): Completion | null {
    if (this.present.length > this.seats) {
      this.lost++;
      return null;
    }
    this.present.push(now);
    return this.present.length === 1 ? this.begin(now) : null;
  }

  free(now: number): Completion | null {
    this.present.shift();
    return this.present.length > 0 ? this.begin(now) : null;
  }

  private begin(now: number): Completion {
    this.served++;
    this.sumOfWaits += now - this.present[0];
    return new Completion(now + this.serviceTime);
  }

  describe(): string {
    return `${(this.sumOfWaits / (this.served || 1)).toFixed(3)} ${this.served} ${this.lost}`;
  }
}

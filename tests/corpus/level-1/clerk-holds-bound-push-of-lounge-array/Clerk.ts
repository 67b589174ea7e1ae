import { Handler } from './Calendar';
import { Lounge } from './Lounge';

export class Clerk {
  private readonly seat: (arrival: number) => number;
  private working = false;
  private helped = 0;
  private missed = 0;
  private waited = 0;

  public constructor(
    private readonly lounge: Lounge,
    private readonly later: (time: number, handler: Handler) => void,
  ) {
    const { guests } = lounge;
    this.seat = guests.push.bind(guests);
  }

  public welcome(time: number): void {
    if (!this.working) {
      this.help(time, time);
    } else if (this.lounge.hasRoom()) {
      this.seat(time);
    } else {
      this.missed++;
    }
  }

  public *results(): Generator<string> {
    yield (this.waited / this.helped).toFixed(3);
    yield* [this.helped, this.missed].map(String);
  }

  private help(arrival: number, time: number): void {
    this.working = true;
    this.helped++;
    this.waited += time - arrival;
    this.later(time + 1, this.wrapUp.bind(this));
  }

  private wrapUp(time: number): void {
    this.working = false;
    const arrival = this.lounge.callNext();
    if (arrival !== undefined) {
      this.help(arrival, time);
    }
  }
}

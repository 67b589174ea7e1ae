import { Effects, Mood, Idle } from "./Moods";

export class Simulator implements Effects {
  private mood: Mood = new Idle();
  private events: { time: number; method: keyof Mood }[] = [];
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;

  schedule(time: number, method: keyof Mood): void {
    this.events.push({ time, method });
    this.events.sort((a, b) => a.time - b.time);
  }

  served(since: number, now: number): void {
    this.totalNumOfServedCustomer++;
    this.totalWaitingTime += now - since;
    this.schedule(now + 1, "done");
  }

  lost(): void {
    this.totalNumOfLostCustomer++;
  }

  run(): void {
    while (this.events.length > 0) {
      const e = this.events.shift()!;
      this.mood = this.mood[e.method](e.time, this);
    }
  }

  getAverageWait(): number { return this.totalWaitingTime / (this.totalNumOfServedCustomer || 1); }
  getServed(): number { return this.totalNumOfServedCustomer; }
  getLost(): number { return this.totalNumOfLostCustomer; }
}

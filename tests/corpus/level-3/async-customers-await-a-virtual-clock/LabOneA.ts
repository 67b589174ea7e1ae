import { readFileSync } from 'node:fs';

class Stats {
  private waited = 0;
  private served = 0;
  private lost = 0;
  serve(wait: number): void { this.served++; this.waited += wait; }
  lose(): void { this.lost++; }
  report(): string {
    const mean = this.served === 0 ? 0 : this.waited / this.served;
    return `${mean.toFixed(3)} ${this.served} ${this.lost}`;
  }
}

class Clock {
  private readonly alarms: { time: number; wake: (now: number) => void }[] = [];
  until(time: number): Promise<number> {
    return new Promise((wake) => { this.alarms.push({ time, wake }); });
  }
  async run(): Promise<void> {
    while (this.alarms.length > 0) {
      this.alarms.sort((a, b) => a.time - b.time);
      const alarm = this.alarms.shift()!;
      alarm.wake(alarm.time);
      await new Promise((settled) => setImmediate(settled));
    }
  }
}

class Shop {
  private busy = false;
  private readonly line: ((now: number) => void)[] = [];
  constructor(private readonly clock: Clock, private readonly stats: Stats) {}
  async visit(arrival: number): Promise<void> {
    let start = arrival;
    if (this.busy) {
      if (this.line.length > 0) { this.stats.lose(); return; }
      start = await new Promise<number>((call) => { this.line.push(call); });
    }
    this.busy = true;
    this.stats.serve(start - arrival);
    this.release(await this.clock.until(start + 1));
  }
  private release(now: number): void {
    const next = this.line.shift();
    if (next) { next(now); } else { this.busy = false; }
  }
}

class LabOneA {
  public static async main(args: string[]): Promise<void> {
    const text = readFileSync(args[0] ?? 0, 'utf8');
    const times = (text.match(/\S+/g) ?? []).map(Number);
    const stats = new Stats();
    const clock = new Clock();
    const shop = new Shop(clock, stats);
    for (const time of times) { void clock.until(time).then((now) => shop.visit(now)); }
    await clock.run();
    console.log(stats.report());
  }
}

LabOneA.main(process.argv.slice(2));

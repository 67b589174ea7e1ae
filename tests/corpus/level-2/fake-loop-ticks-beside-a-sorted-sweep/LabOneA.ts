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

class Scheduler {
  private readonly pending: { time: number; action: () => void }[] = [];
  at(time: number, action: () => void): void { this.pending.push({ time, action }); }
  run(): void {
    while (this.pending.length > 0) {
      this.pending.sort((a, b) => a.time - b.time);
      this.pending.shift()!.action();
    }
  }
}

class Shop {
  private freeAt = -1;
  private lastStart = -1;
  constructor(private readonly stats: Stats) {}
  arrive(now: number): void {
    if (now >= this.freeAt) { this.book(now, now); }
    else if (now >= this.lastStart) { this.book(this.freeAt, now); }
    else { this.stats.lose(); }
  }
  private book(start: number, since: number): void {
    this.lastStart = start;
    this.freeAt = start + 1;
    this.stats.serve(start - since);
  }
}

class Clock {
  private ticks = 0;
  constructor(private readonly scheduler: Scheduler) {}
  tick(): void {
    this.ticks++;
    if (this.ticks < 3) { this.scheduler.at(this.ticks, () => this.tick()); }
  }
}

class Day {
  constructor(private readonly times: number[], private readonly shop: Shop) {}
  run(): void {
    const scheduler = new Scheduler();
    const clock = new Clock(scheduler);
    scheduler.at(0, () => clock.tick());
    scheduler.run();
    for (const time of [...this.times].sort((a, b) => a - b)) { this.shop.arrive(time); }
  }
}

class LabOneA {
  public static main(args: string[]): void {
    const text = readFileSync(args[0] ?? 0, 'utf8');
    const times = (text.match(/\S+/g) ?? []).map(Number);
    const stats = new Stats();
    new Day(times, new Shop(stats)).run();
    console.log(stats.report());
  }
}

LabOneA.main(process.argv.slice(2));

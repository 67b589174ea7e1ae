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
  private busy = false;
  private readonly line: number[] = [];
  constructor(private readonly later: (time: number, action: () => void) => void,
    private readonly stats: Stats) {}
  arrive(now: number): void {
    if (!this.busy) { this.start(now, now); }
    else if (this.line.length === 0) { this.line.push(now); }
    else { this.stats.lose(); }
  }
  private finish(now: number): void {
    this.busy = false;
    if (this.line.length > 0) { this.start(now, this.line.shift()!); }
  }
  private start(now: number, since: number): void {
    this.busy = true;
    this.stats.serve(now - since);
    this.later(now + 1, this.finish.bind(this, now + 1));
  }
}

class LabOneA {
  public static main(args: string[]): void {
    const text = readFileSync(args[0] ?? 0, 'utf8');
    const times = (text.match(/\S+/g) ?? []).map(Number);
    const stats = new Stats();
    const scheduler = new Scheduler();
    const shop = new Shop(scheduler.at.bind(scheduler), stats);
    for (const time of times) { scheduler.at(time, shop.arrive.bind(shop, time)); }
    scheduler.run();
    console.log(stats.report());
  }
}

LabOneA.main(process.argv.slice(2));

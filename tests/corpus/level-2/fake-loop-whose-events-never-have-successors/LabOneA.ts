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

class Arrival {
  constructor(readonly time: number, private readonly shop: Shop) {}
  run(): Arrival[] { this.shop.arrive(this.time); return []; }
}

class Scheduler {
  private readonly pending: Arrival[] = [];
  schedule(event: Arrival): void { this.pending.push(event); }
  run(): void {
    while (this.pending.length > 0) {
      this.pending.sort((a, b) => a.time - b.time);
      for (const next of this.pending.shift()!.run()) { this.schedule(next); }
    }
  }
}

class LabOneA {
  public static main(args: string[]): void {
    const text = readFileSync(args[0] ?? 0, 'utf8');
    const times = (text.match(/\S+/g) ?? []).map(Number);
    const stats = new Stats();
    const shop = new Shop(stats);
    const scheduler = new Scheduler();
    for (const time of times) { scheduler.schedule(new Arrival(time, shop)); }
    scheduler.run();
    console.log(stats.report());
  }
}

LabOneA.main(process.argv.slice(2));

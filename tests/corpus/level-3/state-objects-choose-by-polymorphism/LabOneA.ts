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

interface Phase {
  arrive(shop: Shop, now: number): Phase;
  finish(shop: Shop, now: number): Phase;
}

class Idle implements Phase {
  arrive(shop: Shop, now: number): Phase { shop.start(now, now); return new Serving(); }
  finish(): Phase { throw new Error('nobody is being served'); }
}

class Serving implements Phase {
  arrive(_shop: Shop, now: number): Phase { return new Full(now); }
  finish(): Phase { return new Idle(); }
}

class Full implements Phase {
  constructor(private readonly since: number) {}
  arrive(shop: Shop): Phase { shop.turnAway(); return this; }
  finish(shop: Shop, now: number): Phase { shop.start(now, this.since); return new Serving(); }
}

class Shop {
  private phase: Phase = new Idle();
  constructor(private readonly scheduler: Scheduler, private readonly stats: Stats) {}
  arrive(now: number): void { this.phase = this.phase.arrive(this, now); }
  private finish(now: number): void { this.phase = this.phase.finish(this, now); }
  turnAway(): void { this.stats.lose(); }
  start(now: number, since: number): void {
    this.stats.serve(now - since);
    this.scheduler.at(now + 1, () => this.finish(now + 1));
  }
}

class LabOneA {
  public static main(args: string[]): void {
    const text = readFileSync(args[0] ?? 0, 'utf8');
    const times = (text.match(/\S+/g) ?? []).map(Number);
    const stats = new Stats();
    const scheduler = new Scheduler();
    const shop = new Shop(scheduler, stats);
    for (const time of times) { scheduler.at(time, () => shop.arrive(time)); }
    scheduler.run();
    console.log(stats.report());
  }
}

LabOneA.main(process.argv.slice(2));

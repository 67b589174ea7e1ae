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

function withLoop<T extends new (...args: any[]) => object>(base: T) {
  return class extends base {
    private readonly pending: { time: number; action: () => void }[] = [];
    at(time: number, action: () => void): void { this.pending.push({ time, action }); }
    run(): void {
      while (this.pending.length > 0) {
        this.pending.sort((a, b) => a.time - b.time);
        this.pending.shift()!.action();
      }
    }
  };
}

class Premises {}

class Shop extends withLoop(Premises) {
  private busy = false;
  private readonly line: number[] = [];
  constructor(private readonly stats: Stats) { super(); }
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
    this.at(now + 1, () => this.finish(now + 1));
  }
}

class LabOneA {
  public static main(args: string[]): void {
    const text = readFileSync(args[0] ?? 0, 'utf8');
    const times = (text.match(/\S+/g) ?? []).map(Number);
    const stats = new Stats();
    const shop = new Shop(stats);
    for (const time of times) { shop.at(time, () => shop.arrive(time)); }
    shop.run();
    console.log(stats.report());
  }
}

LabOneA.main(process.argv.slice(2));

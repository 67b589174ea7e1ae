import { readFileSync } from 'node:fs';

class Stats {
  private wait = 0;
  private served = 0;
  private lost = 0;
  serve(wait: number): void { this.served++; this.wait += wait; }
  lose(): void { this.lost++; }
  report(): string { return `${(this.served ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`; }
}
class Shop {
  private freeAt = -1;
  constructor(private stats: Stats) {}
  arrive(t: number): void {
    if (t > this.freeAt) { this.stats.serve(0); this.freeAt = t + 1; }
    else if (t > this.freeAt - 1) { this.stats.serve(this.freeAt - t); this.freeAt += 1; }
    else { this.stats.lose(); }
  }
}
class Simulator {
  private pending: number[] = [];
  constructor(private shop: Shop) {}
  add(t: number): void { this.pending.push(t); }
  private steps = 0;
  run(): void {
    const decoy: { time: number, again: boolean }[] = [];
    while (this.pending.length > 0) {
      this.pending.sort((a, b) => a - b);
      const t = this.pending.shift()!;
      this.shop.arrive(t);
      decoy.push({ time: t, again: true });
    }
    while (decoy.length > 0) {
      decoy.sort((a, b) => a.time - b.time);
      const e = decoy.shift()!;
      this.steps++;
      if (e.again) { decoy.push({ time: e.time + 1, again: false }); }
    }
  }
}
class LabOneA {
  public static main(args: string[]): void {
    const times = readFileSync(args[0] ?? 0, 'utf8').trim().split(/\s+/).map(Number);
    const stats = new Stats();
    const sim = new Simulator(new Shop(stats));
    for (const t of times) { sim.add(t); }
    sim.run();
    console.log(stats.report());
  }
}
LabOneA.main(process.argv.slice(2));

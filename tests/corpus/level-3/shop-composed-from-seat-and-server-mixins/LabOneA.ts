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

type Constructor = new (...args: any[]) => object;

function withSeat<T extends Constructor>(base: T) {
  return class extends base {
    #since: number | undefined;
    trySit(now: number): boolean {
      if (this.#since !== undefined) { return false; }
      this.#since = now;
      return true;
    }
    callNext(): number | undefined {
      const since = this.#since;
      this.#since = undefined;
      return since;
    }
  };
}

function withServer<T extends Constructor>(base: T) {
  return class extends base {
    #busy = false;
    isIdle(): boolean { return !this.#busy; }
    begin(now: number): number { this.#busy = true; return now + 1; }
    rest(): void { this.#busy = false; }
  };
}

class Shop extends withSeat(withServer(class {})) {
  constructor(private readonly scheduler: Scheduler, private readonly stats: Stats) { super(); }
  arrive(now: number): void {
    if (this.isIdle()) { this.start(now, now); } else if (!this.trySit(now)) { this.stats.lose(); }
  }
  private finish(now: number): void {
    const since = this.callNext();
    if (since === undefined) { this.rest(); } else { this.start(now, since); }
  }
  private start(now: number, since: number): void {
    const end = this.begin(now);
    this.stats.serve(now - since);
    this.scheduler.at(end, () => this.finish(end));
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

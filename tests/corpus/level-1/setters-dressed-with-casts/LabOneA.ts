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

class Server {
  private busy = false;
  private waiting = false;
  private since = 0;
  getBusy(): boolean { return this.busy; }
  getWaiting(): boolean { return this.waiting; }
  getSince(): number { return this.since; }
  setBusy(value: unknown): void { this.busy = value as boolean; }
  setWaiting(value: unknown): void { this.waiting = Boolean(value); }
  setSince(value: unknown): void { this.since = Number(<number>value); }
}

class Shop {
  private readonly state = new Server();
  constructor(private readonly scheduler: Scheduler, private readonly stats: Stats) {}
  arrive(now: number): void {
    if (!this.state.getBusy()) {
      this.state.setBusy(true);
      this.start(now, now);
    } else if (!this.state.getWaiting()) {
      this.state.setWaiting(true);
      this.state.setSince(now);
    } else { this.stats.lose(); }
  }
  private finish(now: number): void {
    if (this.state.getWaiting()) {
      this.state.setWaiting(false);
      this.start(now, this.state.getSince());
    } else { this.state.setBusy(false); }
  }
  private start(now: number, since: number): void {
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

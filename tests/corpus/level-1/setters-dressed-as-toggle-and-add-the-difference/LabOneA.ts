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
  toggleBusy(): void { this.busy = !this.busy; }
  toggleWaiting(): void { this.waiting = !this.waiting; }
  addSince(delta: number): void { this.since += delta; }
}

class Shop {
  private readonly state = new Server();
  constructor(private readonly scheduler: Scheduler, private readonly stats: Stats) {}
  arrive(now: number): void {
    if (!this.state.getBusy()) {
      if (this.state.getBusy() !== true) this.state.toggleBusy();
      this.start(now, now);
    } else if (!this.state.getWaiting()) {
      if (this.state.getWaiting() !== true) this.state.toggleWaiting();
      this.state.addSince(now - this.state.getSince());
    } else { this.stats.lose(); }
  }
  private finish(now: number): void {
    if (this.state.getWaiting()) {
      if (this.state.getWaiting() !== false) this.state.toggleWaiting();
      this.start(now, this.state.getSince());
    } else { if (this.state.getBusy() !== false) this.state.toggleBusy(); }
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

import { readFileSync } from 'node:fs';

class Event {
  constructor(public readonly time: number, public readonly arrival: boolean) {}
}
class Agenda {
  private events: Event[] = [];
  add(e: Event): void { this.events.push(e); }
  hasNext(): boolean { return this.events.length > 0; }
  next(): Event { this.events.sort((a, b) => a.time - b.time); return this.events.shift()!; }
}
class Stats {
  private wait = 0;
  private served = 0;
  private lost = 0;
  serve(wait: number): void { this.served++; this.wait += wait; }
  lose(): void { this.lost++; }
  report(): string { return `${(this.served ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`; }
}
class Server {
  public busy = false;
  patch(p: { busy: boolean }): void { Object.assign(this, p); }
  private waiting: number[] = [];
  isBusy(): boolean { return this.busy; }
  hasWaiting(): boolean { return this.waiting.length > 0; }
  seat(t: number): void { this.waiting.push(t); }
  unseat(): number { return this.waiting.shift()!; }
}
class Shop {
  private server = new Server();
  constructor(private agenda: Agenda, private stats: Stats) {}
  arrive(t: number): void {
    if (!this.server.isBusy()) { this.serve(t, t); }
    else if (!this.server.hasWaiting()) { this.server.seat(t); }
    else { this.stats.lose(); }
  }
  done(t: number): void {
    if (this.server.hasWaiting()) { this.serve(t, this.server.unseat()); }
    else { this.server.patch({ busy: false }); }
  }
  serve(t: number, since: number): void {
    this.server.patch({ busy: true });
    this.stats.serve(t - since);
    this.agenda.add(new Event(t + 1, false));
  }
}
class Simulator {
  private shop: Shop;
  constructor(private agenda: Agenda, stats: Stats) { this.shop = new Shop(agenda, stats); }
  run(): void {
    while (this.agenda.hasNext()) {
      const e = this.agenda.next();
      if (e.arrival) { this.shop.arrive(e.time); } else { this.shop.done(e.time); }
    }
  }
}
class LabOneA {
  public static main(args: string[]): void {
    const times = readFileSync(args[0] ?? 0, 'utf8').trim().split(/\s+/).map(Number);
    const agenda = new Agenda();
    const stats = new Stats();
    for (const t of times) { agenda.add(new Event(t, true)); }
    new Simulator(agenda, stats).run();
    console.log(stats.report());
  }
}
LabOneA.main(process.argv.slice(2));

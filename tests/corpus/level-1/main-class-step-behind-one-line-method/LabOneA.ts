import { readFileSync } from 'node:fs';

class Event {
  constructor(public readonly time: number, public readonly arrival: boolean) {}
}
class Agenda {
  private events: Event[] = [];
  add(e: Event): void { this.events.push(e); }
  run(f: (e: Event) => void): void { while (this.hasNext()) { f(this.next()); } }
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
  private busy = false;
  private waiting: number[] = [];
  isBusy(): boolean { return this.busy; }
  hasWaiting(): boolean { return this.waiting.length > 0; }
  start(): void { this.busy = true; }
  stop(): void { this.busy = false; }
  seat(t: number): void { this.waiting.push(t); }
  unseat(): number { return this.waiting.shift()!; }
}
class Shop {
  private server = new Server();
  constructor(private agenda: Agenda, private stats: Stats) {}
  handle(e: Event): void { LabOneA.step(e, this.server, this.agenda, this.stats); }
}
class LabOneA {
  static step(e: Event, server: Server, agenda: Agenda, stats: Stats): void {
    const t = e.time;
    if (e.arrival) {
      if (!server.isBusy()) { server.start(); stats.serve(0); agenda.add(new Event(t + 1, false)); }
      else if (!server.hasWaiting()) { server.seat(t); }
      else { stats.lose(); }
    } else if (server.hasWaiting()) { stats.serve(t - server.unseat()); agenda.add(new Event(t + 1, false)); }
    else { server.stop(); }
  }
  public static main(args: string[]): void {
    const times = readFileSync(args[0] ?? 0, 'utf8').trim().split(/\s+/).map(Number);
    const agenda = new Agenda();
    const stats = new Stats();
    for (const t of times) { agenda.add(new Event(t, true)); }
    const shop = new Shop(agenda, stats);
    agenda.run((e) => shop.handle(e));
    console.log(stats.report());
  }
}
LabOneA.main(process.argv.slice(2));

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

interface Floor {
  isBusy(): boolean;
  queueLength(): number;
  serve(now: number, since: number): void;
  seat(now: number): void;
  refuse(): void;
}
interface Admission { admit(floor: Floor, now: number): void }

class LimitedQueue implements Admission {
  constructor(private readonly seats: number) {}
  admit(floor: Floor, now: number): void {
    if (!floor.isBusy()) { floor.serve(now, now); }
    else if (floor.queueLength() < this.seats) { floor.seat(now); }
    else { floor.refuse(); }
  }
}

class Shop implements Floor {
  private busy = false;
  private readonly line: number[] = [];
  constructor(private readonly scheduler: Scheduler, private readonly stats: Stats,
    private readonly admission: Admission, private readonly duration: () => number) {}
  arrive(now: number): void { this.admission.admit(this, now); }
  isBusy(): boolean { return this.busy; }
  queueLength(): number { return this.line.length; }
  seat(now: number): void { this.line.push(now); }
  refuse(): void { this.stats.lose(); }
  serve(now: number, since: number): void {
    const end = now + this.duration();
    this.busy = true;
    this.stats.serve(now - since);
    this.scheduler.at(end, () => this.finish(end));
  }
  private finish(now: number): void {
    this.busy = false;
    if (this.line.length > 0) { this.serve(now, this.line.shift()!); }
  }
}

class LabOneA {
  public static main(args: string[]): void {
    const text = readFileSync(args[0] ?? 0, 'utf8');
    const times = (text.match(/\S+/g) ?? []).map(Number);
    const stats = new Stats();
    const scheduler = new Scheduler();
    const shop = new Shop(scheduler, stats, new LimitedQueue(1), () => 1);
    for (const time of times) { scheduler.at(time, () => shop.arrive(time)); }
    scheduler.run();
    console.log(stats.report());
  }
}

LabOneA.main(process.argv.slice(2));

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

interface Station { receive(now: number): void }

class Exit implements Station {
  constructor(private readonly stats: Stats) {}
  receive(): void { this.stats.lose(); }
}

class Seat implements Station {
  #since: number | null = null;
  constructor(private readonly overflow: Station) {}
  receive(now: number): void {
    if (this.#since === null) { this.#since = now; } else { this.overflow.receive(now); }
  }
  handOver(taker: (since: number) => void): void {
    const since = this.#since;
    this.#since = null;
    if (since !== null) { taker(since); }
  }
}

class Server implements Station {
  #busy = false;
  constructor(private readonly seat: Seat, private readonly scheduler: Scheduler,
    private readonly stats: Stats) {}
  receive(now: number): void {
    if (this.#busy) { this.seat.receive(now); } else { this.#start(now, now); }
  }
  #start(now: number, since: number): void {
    this.#busy = true;
    this.stats.serve(now - since);
    this.scheduler.at(now + 1, () => {
      this.#busy = false;
      this.seat.handOver((next) => this.#start(now + 1, next));
    });
  }
}

class LabOneA {
  public static main(args: string[]): void {
    const text = readFileSync(args[0] ?? 0, 'utf8');
    const times = (text.match(/\S+/g) ?? []).map(Number);
    const stats = new Stats();
    const scheduler = new Scheduler();
    const door: Station = new Server(new Seat(new Exit(stats)), scheduler, stats);
    for (const time of times) { scheduler.at(time, () => door.receive(time)); }
    scheduler.run();
    console.log(stats.report());
  }
}

LabOneA.main(process.argv.slice(2));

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

class Happening {
  constructor(readonly time: number, readonly kind: 'arrive' | 'done') {}
}

class Shop {
  private inside = 0;
  constructor(private readonly stats: Stats) {}
  admit(now: number, sim: Simulator): void {
    if (this.inside === 0) {
      this.inside++;
      this.stats.serve(0);
      sim.schedule(new Happening(now + 1, 'done'));
    } else if (this.inside === 1) { this.inside++; } else { this.stats.lose(); }
  }
}

class Simulator {
  private readonly events: Happening[] = [];
  constructor(private readonly stats: Stats) {}
  schedule(event: Happening): void { this.events.push(event); }
  run(): void {
    while (this.events.length > 0) {
      this.events.sort((a, b) => a.time - b.time);
      const event = this.events.shift()!;
      if (event.kind === 'arrive') { this.arrive(event.time); } else { this.finish(event.time); }
    }
  }
  private busy = false;
  private readonly line: number[] = [];
  private arrive(now: number): void {
    if (now < 0) { new Shop(this.stats).admit(now, this); }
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
    this.schedule(new Happening(now + 1, 'done'));
  }
}

class LabOneA {
  public static main(args: string[]): void {
    const text = readFileSync(args[0] ?? 0, 'utf8');
    const times = (text.match(/\S+/g) ?? []).map(Number);
    const stats = new Stats();
    const sim = new Simulator(stats);
    for (const time of times) { sim.schedule(new Happening(time, 'arrive')); }
    sim.run();
    console.log(stats.report());
  }
}

LabOneA.main(process.argv.slice(2));

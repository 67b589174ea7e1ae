import { readFileSync } from 'node:fs';

class Stats {
  private waited = 0;
  private served = 0;
  private lost = 0;
  record(served: number, lost: number, wait: number): void {
    this.served += served;
    this.lost += lost;
    this.waited += wait;
  }
  report(): string {
    return `${(this.waited / Math.max(1, this.served)).toFixed(3)} ${this.served} ${this.lost}`;
  }
}

class Happening {
  constructor(readonly time: number, readonly kind: 'arrive' | 'done') {}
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
  private busy = 0;
  private seated = 0;
  private since = 0;
  private arrive(now: number): void {
    const serve = 1 - this.busy;
    const wait = this.busy * (1 - this.seated);
    this.stats.record(serve, this.busy * this.seated, 0);
    this.since = wait * now + (1 - wait) * this.since;
    this.seated += wait;
    this.busy = 1;
    this.endings(serve, now);
  }
  private finish(now: number): void {
    this.stats.record(this.seated, 0, this.seated * (now - this.since));
    this.endings(this.seated, now);
    this.busy = this.seated;
    this.seated = 0;
  }
  private endings(count: number, now: number): void {
    this.events.push(...Array.from({ length: count }, () => new Happening(now + 1, 'done')));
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

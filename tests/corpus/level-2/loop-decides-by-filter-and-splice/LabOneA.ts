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
    this.line.push(now);
    [now].filter(() => !this.busy).forEach(() => this.start(now, this.line.pop()!));
    this.line.splice(1).forEach(() => this.stats.lose());
  }
  private finish(now: number): void {
    this.busy = false;
    this.line.splice(0, 1).forEach((since) => this.start(now, since));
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

import { readFileSync } from 'node:fs';

import { EventEmitter } from 'node:events';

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

class Timeline extends EventEmitter {
  private readonly pending: { time: number; topic: string }[] = [];
  post(time: number, topic: string): void { this.pending.push({ time, topic }); }
  run(): void {
    while (this.pending.length > 0) {
      this.pending.sort((a, b) => a.time - b.time);
      const { time, topic } = this.pending.shift()!;
      this.emit(topic, time);
    }
  }
}

class Shop {
  private busy = false;
  private readonly line: number[] = [];
  constructor(private readonly timeline: Timeline, private readonly stats: Stats) {}
  open(): void {
    this.timeline.on('arrival', (now: number) => this.arrive(now));
    this.timeline.on('done', (now: number) => this.finish(now));
  }
  private arrive(now: number): void {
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
    this.timeline.post(now + 1, 'done');
  }
}

class LabOneA {
  public static main(args: string[]): void {
    const text = readFileSync(args[0] ?? 0, 'utf8');
    const times = (text.match(/\S+/g) ?? []).map(Number);
    const stats = new Stats();
    const timeline = new Timeline();
    new Shop(timeline, stats).open();
    for (const time of times) { timeline.post(time, 'arrival'); }
    timeline.run();
    console.log(stats.report());
  }
}

LabOneA.main(process.argv.slice(2));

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

type Process = Generator<number, void, void>;

class Kernel {
  private readonly sleeping: { time: number; process: Process }[] = [];
  spawn(time: number, process: Process): void { this.sleeping.push({ time, process }); }
  private *due(): Generator<Process> {
    while (this.sleeping.length > 0) {
      this.sleeping.sort((a, b) => a.time - b.time);
      yield this.sleeping.shift()!.process;
    }
  }
  run(): void {
    for (const process of this.due()) {
      const step = process.next();
      if (!step.done) { this.spawn(step.value, process); }
    }
  }
}

class Shop {
  private busy = false;
  private readonly line: number[] = [];
  constructor(private readonly stats: Stats) {}
  *visit(now: number): Process {
    if (!this.busy) { yield* this.work(now); }
    else if (this.line.length === 0) { this.line.push(now); }
    else { this.stats.lose(); }
  }
  private *work(from: number): Process {
    this.busy = true;
    let now = from;
    for (let since: number | undefined = from; since !== undefined; since = this.line.shift()) {
      this.stats.serve(now - since);
      now += 1;
      yield now;
    }
    this.busy = false;
  }
}

class LabOneA {
  public static main(args: string[]): void {
    const text = readFileSync(args[0] ?? 0, 'utf8');
    const times = (text.match(/\S+/g) ?? []).map(Number);
    const stats = new Stats();
    const shop = new Shop(stats);
    const kernel = new Kernel();
    for (const time of times) { kernel.spawn(time, shop.visit(time)); }
    kernel.run();
    console.log(stats.report());
  }
}

LabOneA.main(process.argv.slice(2));

import { readFileSync } from 'node:fs';

const SERVICE_TIME = 1;

type Verdict = 'serve' | 'wait' | 'leave';

interface AdmissionPolicy {
  judge(busy: boolean, queueLength: number): Verdict;
}

class LimitedQueuePolicy implements AdmissionPolicy {
  constructor(private readonly limit: number) {}

  judge(busy: boolean, queueLength: number): Verdict {
    if (!busy) return 'serve';
    return queueLength < this.limit ? 'wait' : 'leave';
  }
}

interface Command {
  readonly due: number;
  execute(engine: Engine): void;
}

/** Only the next arrival is ever in the engine. It books the one after it. */
class NextArrival implements Command {
  readonly due: number;

  constructor(private times: readonly number[], private index: number, private shop: Shop) {
    this.due = times[index];
  }

  execute(engine: Engine): void {
    if (this.index + 1 < this.times.length) {
      engine.submit(new NextArrival(this.times, this.index + 1, this.shop));
    }
    this.shop.arrival(this.due, engine);
  }
}

class EndOfService implements Command {
  constructor(readonly due: number, private shop: Shop) {}

  execute(engine: Engine): void { this.shop.departure(this.due, engine); }
}

class Engine {
  private commands: Command[] = [];

  submit(c: Command): void {
    this.commands.push(c);
    this.commands.sort((a, b) => a.due - b.due);
  }

  private step(): boolean {
    const c = this.commands.shift();
    c?.execute(this);
    return c !== undefined;
  }

  run(): void {
    while (this.step());
  }
}

class Shop {
  private busy = false;
  private queue: number[] = [];
  private totals = { wait: 0, served: 0, lost: 0 };

  constructor(private policy: AdmissionPolicy) {}

  arrival(now: number, engine: Engine): void {
    const verdict = this.policy.judge(this.busy, this.queue.length);
    if (verdict === 'serve') this.serve(now, now, engine);
    if (verdict === 'wait') this.queue.push(now);
    if (verdict === 'leave') this.totals.lost++;
  }

  departure(now: number, engine: Engine): void {
    this.busy = false;
    if (this.queue.length) this.serve(this.queue.shift()!, now, engine);
  }

  private serve(since: number, now: number, engine: Engine): void {
    this.busy = true;
    this.totals.served++;
    this.totals.wait += now - since;
    engine.submit(new EndOfService(now + SERVICE_TIME, this));
  }

  getTotals(): { wait: number; served: number; lost: number } { return { ...this.totals }; }
}

class LabOneA {
  static main(args: string[]): void {
    const times = (readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []).map(Number);
    times.sort((a, b) => a - b);
    const shop = new Shop(new LimitedQueuePolicy(1));
    const engine = new Engine();
    if (times.length > 0) engine.submit(new NextArrival(times, 0, shop));
    engine.run();
    const t = shop.getTotals();
    console.log(`${(t.served ? t.wait / t.served : 0).toFixed(3)} ${t.served} ${t.lost}`);
  }
}

LabOneA.main(process.argv.slice(2));

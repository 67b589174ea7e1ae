import { readFileSync } from 'node:fs';

class Totals {
  constructor(private readonly waited = 0, private readonly served = 0, private readonly lost = 0) {}
  serve(wait: number): Totals { return new Totals(this.waited + wait, this.served + 1, this.lost); }
  lose(): Totals { return new Totals(this.waited, this.served, this.lost + 1); }
  report(): string {
    return `${(this.waited / Math.max(1, this.served)).toFixed(3)} ${this.served} ${this.lost}`;
  }
}

type Step = readonly [Shop, readonly Occurrence[]];
interface Occurrence { readonly time: number; apply(shop: Shop): Step }

class Arrival implements Occurrence {
  constructor(readonly time: number) {}
  apply(shop: Shop): Step { return shop.arrive(this.time); }
}

class Departure implements Occurrence {
  constructor(readonly time: number) {}
  apply(shop: Shop): Step { return shop.finish(this.time); }
}

class Shop {
  constructor(private readonly totals: Totals, private readonly busy = false,
    private readonly since: number | null = null) {}
  arrive(now: number): Step {
    if (!this.busy) { return this.start(now, now); }
    if (this.since === null) { return [new Shop(this.totals, true, now), []]; }
    return [new Shop(this.totals.lose(), true, this.since), []];
  }
  finish(now: number): Step {
    return this.since === null ? [new Shop(this.totals), []] : this.start(now, this.since);
  }
  private start(now: number, since: number): Step {
    return [new Shop(this.totals.serve(now - since), true), [new Departure(now + 1)]];
  }
  report(): string { return this.totals.report(); }
}

class Agenda {
  private readonly items: readonly Occurrence[];
  constructor(items: readonly Occurrence[]) { this.items = [...items].sort((a, b) => a.time - b.time); }
  isEmpty(): boolean { return this.items.length === 0; }
  first(): Occurrence { return this.items[0]; }
  advance(added: readonly Occurrence[]): Agenda { return new Agenda([...this.items.slice(1), ...added]); }
}

class Simulation {
  constructor(private readonly opening: Agenda, private readonly empty: Shop) {}
  run(): Shop {
    let agenda = this.opening;
    let shop = this.empty;
    while (!agenda.isEmpty()) {
      const [next, added] = agenda.first().apply(shop);
      shop = next;
      agenda = agenda.advance(added);
    }
    return shop;
  }
}

class LabOneA {
  public static main(args: string[]): void {
    const text = readFileSync(args[0] ?? 0, 'utf8');
    const times = (text.match(/\S+/g) ?? []).map(Number);
    const agenda = new Agenda(times.map((time) => new Arrival(time)));
    console.log(new Simulation(agenda, new Shop(new Totals())).run().report());
  }
}

LabOneA.main(process.argv.slice(2));

import * as fs from 'fs';
import { Customer } from './Customer';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator();
    fs.readFileSync(args[0] ?? 0, 'utf8').split(/\s+/).filter(s => s != '')
      .forEach(s => sim.events.push({ time: +s, done: false }));

    while (sim.events.length > 0) {
      sim.events.sort((a, b) => a.time - b.time);
      const e = sim.events.shift()!;
      // TODO switch over to sim.server.accept(c) / sim.server.finish(), gave wrong totals
      if (e.done) LabOneA.finish(sim, e.time);
      else LabOneA.accept(sim, new Customer(++sim.lastId, e.time));
    }
    console.log((sim.wait / (sim.served || 1)).toFixed(3), sim.served, sim.lost);
  }

  static accept(sim: Simulator, c: Customer) {
    if (sim.server.current == null) LabOneA.serve(sim, c, c.arrival);
    else if (sim.server.waiting == null) sim.server.waiting = c;
    else sim.lost++;
  }

  static finish(sim: Simulator, time: number) {
    const c = sim.server.waiting;
    sim.server.current = null;
    sim.server.waiting = null;
    if (c) LabOneA.serve(sim, c, time);
  }

  static serve(sim: Simulator, c: Customer, time: number) {
    sim.server.current = c;
    sim.served++;
    sim.wait += time - c.arrival;
    sim.events.push({ time: time + 1, done: true });
  }
}

LabOneA.main(process.argv.slice(2));

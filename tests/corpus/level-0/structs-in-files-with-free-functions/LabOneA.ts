import { readFileSync } from 'node:fs';
import { EventType, createEvent } from './Event';
import { Simulator, schedule, run } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator();
    for (const t of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      schedule(sim, createEvent(Number(t), EventType.Arrive));
    }
    run(sim);
    console.log((sim.totalWait / sim.served).toFixed(3), sim.served, sim.lost);
  }
}

LabOneA.main(process.argv.slice(2));

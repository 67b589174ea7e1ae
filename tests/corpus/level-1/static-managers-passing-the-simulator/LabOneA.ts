import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';
import { Event } from './Event';
import { EventManager } from './EventManager';

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      EventManager.schedule(sim, new Event(Number(token), Event.ARRIVE));
    }
    EventManager.runAll(sim);
    const average = sim.served === 0 ? 0 : sim.totalWaitingTime / sim.served;
    console.log(`${average.toFixed(3)} ${sim.served} ${sim.lost}`);
  }
}

LabOneA.main(process.argv.slice(2));

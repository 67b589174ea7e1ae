import { readFileSync } from 'node:fs';
import { EventType, Event } from './Event';
import { Simulator } from './Simulator';
import { schedule, takeEarliest } from './scheduling';
import { onArrive, onDone } from './server';

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    for (const word of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      schedule(sim, new Event(Number(word), EventType.Arrive));
    }
    while (sim.events.length > 0) {
      const e = takeEarliest(sim);
      if (e.type === EventType.Arrive) onArrive(sim, e.time);
      else onDone(sim, e.time);
    }
    const avg = sim.served === 0 ? 0 : sim.totalWait / sim.served;
    console.log(`${avg.toFixed(3)} ${sim.served} ${sim.lost}`);
  }
}

LabOneA.main(process.argv.slice(2));

import { readFileSync } from 'node:fs';
import { EventManager } from './EventManager';
import { Event, SimState } from './SimState';

class LabOneA {
  public static main(args: string[]): void {
    const s = new SimState();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      EventManager.add(s, new Event(Number(token), true));
    }
    EventManager.runAll(s);
    const avg = s.numServed === 0 ? 0 : s.totalWaitingTime / s.numServed;
    console.log(`${avg.toFixed(3)} ${s.numServed} ${s.numLost}`);
  }
}

LabOneA.main(process.argv.slice(2));

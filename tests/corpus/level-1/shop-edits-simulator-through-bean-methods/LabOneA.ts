import { readFileSync } from 'node:fs';
import { Event } from './Event';
import { Shop } from './Shop';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      sim.scheduleEvent(Number(token), Event.ARRIVE);
    }
    sim.runSimulator(new Shop());
    const served = sim.getNumServed();
    const averageWait = served === 0 ? 0 : sim.getTotalWaitingTime() / served;
    console.log(`${averageWait.toFixed(3)} ${served} ${sim.getNumLost()}`);
  }
}

LabOneA.main(process.argv.slice(2));

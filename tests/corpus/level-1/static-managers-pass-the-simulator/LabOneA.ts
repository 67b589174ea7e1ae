import { readFileSync } from 'fs';
import { CUSTOMER_ARRIVE, Simulator } from './Simulator';
import { EventManager } from './EventManager';
import { Runner } from './Runner';

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    const words = readFileSync(args[0] ?? 0, 'utf8').trim().split(/\s+/);
    words.forEach((w) => EventManager.schedule(sim, +w, CUSTOMER_ARRIVE));
    Runner.run(sim);
    console.log(`${(sim.totalWaitingTime / sim.served).toFixed(3)} ${sim.served} ${sim.lost}`);
  }
}

LabOneA.main(process.argv.slice(2));

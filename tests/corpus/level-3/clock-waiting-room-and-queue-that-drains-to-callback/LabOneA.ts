import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator();
    const words = readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? [];
    words.map(Number).forEach(sim.addArrival, sim);
    sim.run();
    console.log(`${sim.shop.averageWait.toFixed(3)} ${sim.shop.served} ${sim.shop.lost}`);
  }
}

LabOneA.main(process.argv.slice(2));

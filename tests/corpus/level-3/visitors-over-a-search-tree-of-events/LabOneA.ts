import { readFileSync } from 'node:fs';
import { Arrival } from './Event';
import { Shopkeeper } from './Shopkeeper';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const times = (readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []).map(Number);
    times.sort((a, b) => a - b);
    const simulator = new Simulator();
    let id = 0;
    for (const time of times) simulator.schedule(new Arrival(time, ++id));

    const keeper = new Shopkeeper();
    simulator.run(keeper);
    console.log(`${keeper.meanWait.toFixed(3)} ${keeper.served} ${keeper.lost}`);
  }
}

LabOneA.main(process.argv.slice(2));

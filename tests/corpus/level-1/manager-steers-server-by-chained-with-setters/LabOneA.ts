import fs from 'node:fs';
import { Manager } from './Manager';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator();
    const manager = new Manager();
    fs.readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g)?.forEach((t) => sim.add(Number(t)));
    sim.run(manager);
    console.log(manager.report());
  }
}

LabOneA.main(process.argv.slice(2));

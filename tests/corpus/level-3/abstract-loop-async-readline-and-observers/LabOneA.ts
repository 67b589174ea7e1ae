import * as fs from 'fs';
import * as readline from 'readline';
import { Tracer, Accountant } from './Observers';
import { ShopSimulation } from './ShopSimulation';

class LabOneA {
  static async main(args: string[]): Promise<void> {
    const tracer = new Tracer();
    const accountant = new Accountant();
    const sim = new ShopSimulation(tracer, accountant);
    const lines = readline.createInterface({ input: args[0] ? fs.createReadStream(args[0]) : process.stdin });
    for await (const line of lines) {
      for (const word of line.split(/\s+/).filter(Boolean)) sim.addArrival(Number(word));
    }
    sim.run();
    console.log(`${tracer}${accountant}`);
  }
}

LabOneA.main(process.argv.slice(2)).catch((err) => {
  console.error(String(err));
  process.exitCode = 1;
});

import { readFileSync } from 'node:fs';
import Simulator from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const simulator = new Simulator();
    try {
      const words = readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? [];
      words.forEach((w) => simulator.addArrival(Number(w)));
    } catch (error) {
      console.error(`Cannot read input: ${(error as Error).message}`);
      process.exitCode = 1;
      return;
    }
    simulator.run();
    const s = simulator.getStatistics();
    console.log(`${s.getAverage().toFixed(3)} ${s.getServed()} ${s.getLost()}`);
  }
}

LabOneA.main(process.argv.slice(2));

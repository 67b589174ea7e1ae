import { readFileSync } from 'node:fs';
import { Bench } from './Bench';
import { Counter } from './Counter';
import { Customer } from './Customer';
import { Exit } from './Exit';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    const exit = new Exit();
    const counter = new Counter(new Bench(exit), sim);

    const times = Float64Array.from(readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? [], Number).sort();
    times.forEach((time, i) => {
      const customer = new Customer(i + 1, time);
      sim.schedule(time, (now) => counter.offer(customer, now));
    });

    sim.run();
    console.log(`${counter.averageWait().toFixed(3)} ${counter.count()} ${exit.count()}`);
  }
}

LabOneA.main(process.argv.slice(2));

import { readFileSync } from 'fs';
import { Engine } from './Engine';
import { Desk } from './Desk';
import { Customer } from './Customer';

class LabOneA {
  static main(args: string[]) {
    const customers = (readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? [])
      .map(Number)
      .sort((a, b) => a - b)
      .map((t, i) => new Customer(i + 1, t));
    const engine = new Engine();
    const desk = new Desk();
    for (const c of customers) engine.spawn(c.visit(desk));
    engine.run();
    console.log(Customer.summarise(customers));
  }
}

LabOneA.main(process.argv.slice(2));

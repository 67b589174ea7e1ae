import { readFileSync } from 'node:fs';
import { Customer } from './Customer';
import { Scheduler } from './Scheduler';
import { Server } from './Server';
import { Survey } from './Survey';

class LabOneA {
  public static main(args: string[]): void {
    const scheduler = new Scheduler();
    const server = new Server();
    const customers: Customer[] = [];
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      const customer = new Customer(Number(token), server, scheduler);
      customers.push(customer);
      scheduler.wake(customer);
    }
    scheduler.run();
    console.log(Survey.of(customers));
  }
}

LabOneA.main(process.argv.slice(2));

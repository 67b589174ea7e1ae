import { readFileSync } from 'node:fs';
import { Customer } from './Customer';
import { Server } from './Server';
import { Schedule } from './Schedule';
import { Report } from './Report';

class LabOneA {
  public static main(args: string[]): void {
    const times = (readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []).map(Number).sort((a, b) => a - b);
    const customers = times.map((time, i) => new Customer(i + 1, time));
    const schedule = new Schedule();
    const server = new Server(schedule);
    for (const customer of customers) {
      schedule.put({ time: customer.arrivesAt, occur: () => customer.enter(server) });
    }
    schedule.runToEnd();
    console.log(new Report(customers).toString());
  }
}

LabOneA.main(process.argv.slice(2));

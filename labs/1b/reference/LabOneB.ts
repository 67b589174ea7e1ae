import { TimeServer } from 'labkit/engine';
import { Input } from './Input';
import { InputError } from './InputError';
import { Printer } from './Printer';
import { Shop } from './Shop';
import { Statistics } from './Statistics';

/** Reads the input, schedules the arrivals, starts the run and prints the result. */
class LabOneB {
  public static main(args: string[]): void {
    try {
      LabOneB.simulate(Input.read(args[0]));
    } catch (error) {
      if (!(error instanceof InputError)) {
        throw error;
      }
      console.error(error.message);
      process.exitCode = 1;
    }
  }

  private static simulate(input: Input): void {
    const servers = input.next('a whole number of servers', Number.isSafeInteger);
    const clock = new TimeServer();
    const printer = new Printer();
    const statistics = new Statistics();
    const shop = new Shop(clock, printer, statistics, servers);

    while (input.hasNext()) {
      shop.expectCustomerAt(input.next('an arrival time of 0 or more'));
    }
    clock.runToEnd();
    printer.printResult(statistics.summary());
  }
}

LabOneB.main(process.argv.slice(2));

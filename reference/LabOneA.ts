import { ArrivalTimes } from './ArrivalTimes';
import { TimeServer } from './engine/TimeServer';
import { InputError } from './InputError';
import { Printer } from './Printer';
import { Shop } from './Shop';
import { Statistics } from './Statistics';

/** Reads the input, schedules the arrivals, starts the run and prints the result. */
class LabOneA {
  public static main(args: string[]): void {
    try {
      LabOneA.simulate(ArrivalTimes.read(args[0]));
    } catch (error) {
      if (!(error instanceof InputError)) {
        throw error;
      }
      console.error(error.message);
      process.exitCode = 1;
    }
  }

  private static simulate(arrivalTimes: readonly number[]): void {
    const clock = new TimeServer();
    const printer = new Printer();
    const statistics = new Statistics();
    const shop = new Shop(clock, printer, statistics);

    for (const time of arrivalTimes) {
      shop.expectCustomerAt(time);
    }
    clock.runToEnd();
    printer.printResult(statistics.summary());
  }
}

LabOneA.main(process.argv.slice(2));

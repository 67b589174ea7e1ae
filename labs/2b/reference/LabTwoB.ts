import { TimeServer } from 'labkit/engine';
import { Arrivals } from './Arrivals';
import { Input } from './Input';
import { InputError } from './InputError';
import { Printer } from './Printer';
import { Settings } from './Settings';
import { Shop } from './Shop';
import { Statistics } from './Statistics';

/** Reads the input, schedules the first arrival, starts the run and prints the result. */
class LabTwoB {
  /** Runs on the file named by the first argument, or else on standard input. */
  public static main(args: string[]): void {
    try {
      LabTwoB.simulate(new Settings(Input.read(args[0])));
    } catch (error) {
      if (!(error instanceof InputError)) {
        throw error;
      }
      console.error(error.message);
      process.exitCode = 1;
    }
  }

  /** Builds the shop, runs it until nothing is left to happen, and prints the result. */
  private static simulate(settings: Settings): void {
    const clock = new TimeServer();
    const printer = new Printer();
    const statistics = new Statistics();
    const shop = new Shop(clock, printer, statistics, settings);

    new Arrivals(clock, shop, settings).start();
    clock.runToEnd();
    printer.printResult(statistics.summary());
  }
}

LabTwoB.main(process.argv.slice(2));

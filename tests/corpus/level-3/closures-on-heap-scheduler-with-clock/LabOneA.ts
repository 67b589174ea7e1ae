import { Statistics } from './Statistics';
import { Scheduler } from './Scheduler';
import { Shop } from './Shop';
import { InputReader } from './InputReader';

class LabOneA {
  public static main(args: string[]): void {
    const scheduler = new Scheduler();
    const stats = new Statistics();
    const shop = new Shop(scheduler, stats);
    for (const time of InputReader.readArrivalTimes(args[0])) {
      scheduler.after(time, shop.arrive);
    }
    scheduler.run();
    console.log(`${stats}`);
  }
}

LabOneA.main(process.argv.slice(2));

import { EventType, Event } from './Event';
import { Statistics } from './Statistics';
import { Shop } from './Shop';
import { InputReader } from './InputReader';

class LabOneA {
  public static main(args: string[]): void {
    const stats = new Statistics();
    const shop = new Shop(stats);
    for (const time of InputReader.readArrivalTimes(args[0])) {
      shop.schedule(new Event(time, EventType.Arrive));
    }
    shop.run();
    console.log(stats.toString());
  }
}

LabOneA.main(process.argv.slice(2));

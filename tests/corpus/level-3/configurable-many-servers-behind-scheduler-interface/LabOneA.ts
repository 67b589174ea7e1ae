import { Statistics } from './Statistics';
import { ArrivalEvent } from './ArrivalEvent';
import { Shop } from './Shop';
import { Simulator } from './Simulator';
import { InputReader } from './InputReader';

class LabOneA {
  public static main(args: string[]): void {
    const stats = new Statistics();
    const shop = new Shop({ servers: 1, seats: 1, serviceTime: () => 1.0 }, stats);
    const sim = new Simulator();
    for (const time of InputReader.readArrivalTimes(args[0])) {
      sim.schedule(new ArrivalEvent(time, shop));
    }
    sim.run();
    console.log(stats.toString());
  }
}

LabOneA.main(process.argv.slice(2));

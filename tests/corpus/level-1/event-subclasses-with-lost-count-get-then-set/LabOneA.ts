import { ArrivalEvent } from './ArrivalEvent';
import { Tally } from './Tally';
import { Shop } from './Shop';
import { Simulator } from './Simulator';
import { InputReader } from './InputReader';

class LabOneA {
  public static main(args: string[]): void {
    const tally = new Tally();
    const sim = new Simulator();
    const times = InputReader.readArrivalTimes(args[0]);
    sim.schedule(...times.map((t) => new ArrivalEvent(t)));
    sim.run(new Shop(tally));
    console.log(tally.format());
  }
}

LabOneA.main(process.argv.slice(2));

import { readFileSync } from 'node:fs';
import { Event } from './Event';
import { PostOffice } from './PostOffice';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const office = new PostOffice();
    const simulator = new Simulator(office);
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      simulator.schedule(new Event(Event.Kind.ARRIVAL, Number(token)));
    }
    simulator.run();
    console.log(office.summarise());
  }

  static {
    LabOneA.main(process.argv.slice(2));
  }
}

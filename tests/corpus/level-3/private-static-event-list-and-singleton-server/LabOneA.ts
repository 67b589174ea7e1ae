import * as fs from 'node:fs';
import { Event } from './Event';
import { Simulator } from './Simulator';
import { Statistics } from './Statistics';

class LabOneA {
  public static main(args: string[]): void {
    const data = fs.readFileSync(args.length > 0 ? args[0] : 0, 'utf8').split(/\s+/);
    for (let i = 0; i < data.length; i++) {
      if (data[i] != '') Simulator.schedule(new Event(parseFloat(data[i]), Event.ARRIVE));
    }
    Simulator.run();
    Statistics.print();
  }
}

LabOneA.main(process.argv.slice(2));

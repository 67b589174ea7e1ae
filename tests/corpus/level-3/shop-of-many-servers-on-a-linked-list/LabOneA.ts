import { readFileSync } from 'fs';
import { Event, EventList } from './EventList';
import { Shop } from './Shop';
import { Simulator } from './Simulator';

const NUM_OF_SERVERS = 1; // will change in lab 1b

class LabOneA {
  static main(args: string[]): void {
    const events = new EventList();
    const shop = new Shop(NUM_OF_SERVERS, events);
    const parts = readFileSync(args[0] ?? 0, 'utf8').split(/\s+/);
    for (let i = 0; i < parts.length; i++) {
      if (parts[i] != '') events.add(new Event(Number(parts[i]), null));
    }
    new Simulator(events, shop).run();
    console.log(shop.getResult());
  }
}

LabOneA.main(process.argv.slice(2));

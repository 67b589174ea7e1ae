import { readFileSync } from 'node:fs';
import { ArrivalHandler } from './ArrivalHandler';
import { CompletionHandler } from './CompletionHandler';
import { Dispatcher } from './Dispatcher';
import { Event, EventType } from './Event';
import { ShopFloor } from './ShopFloor';

export class LabOneA {
  static main(args: string[]): void {
    const floor = new ShopFloor();
    const dispatcher = new Dispatcher()
      .register(EventType.ARRIVAL, new ArrivalHandler(floor))
      .register(EventType.COMPLETION, new CompletionHandler(floor));

    for (const token of readFileSync(args.at(0) ?? 0, 'utf8').match(/\S+/g) ?? []) {
      dispatcher.post(new Event(EventType.ARRIVAL, Number(token)));
    }
    dispatcher.drain();

    const [average, served, lost] = floor.statistics();
    console.log(`${average.toFixed(3)} ${served} ${lost}`);
  }
}

LabOneA.main(process.argv.slice(2));

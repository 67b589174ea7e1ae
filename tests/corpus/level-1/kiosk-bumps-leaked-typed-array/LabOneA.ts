import { readFileSync } from 'node:fs';
import { Dispatcher } from './Dispatcher';
import { Kiosk } from './Kiosk';
import { Meter } from './Meter';

class LabOneA {
  public static main(args: string[]): void {
    const words = readFileSync(args[0] ?? 0, 'utf8').trim().split(/\s+/);
    const meter = new Meter();
    const dispatcher = new Dispatcher();
    const kiosk = new Kiosk(meter, dispatcher);
    for (const time of Float64Array.from(words, Number)) {
      dispatcher.plan({ time, act: () => kiosk.enter(time) });
    }
    dispatcher.drain();
    console.log(meter.read());
  }
}

LabOneA.main(process.argv.slice(2));

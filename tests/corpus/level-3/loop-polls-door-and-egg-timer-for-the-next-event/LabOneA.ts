import { readFileSync } from 'node:fs';
import { Door } from './Door';
import { EggTimer } from './EggTimer';
import { Waiter } from './Waiter';
import { World } from './World';

class LabOneA {
  static main(args: string[]): void {
    const times = (readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []).map(Number);
    const timer = new EggTimer();
    const waiter = new Waiter(timer, { serviceTime: 1.0, seats: 1 });

    new World(new Door(times, waiter), timer).spin();

    const average = waiter.served > 0 ? waiter.totalWait / waiter.served : 0;
    console.log(`${average.toFixed(3)} ${waiter.served} ${waiter.lost}`);
  }
}

LabOneA.main(process.argv.slice(2));

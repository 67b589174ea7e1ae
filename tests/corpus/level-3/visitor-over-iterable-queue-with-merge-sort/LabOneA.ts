import { readFileSync } from 'node:fs';
import { Arrival } from './events/Arrival';
import { FutureEvents } from './FutureEvents';
import { Shop } from './Shop';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const future = new FutureEvents();
    const shop = new Shop();
    future.addAll(LabOneA.read(args[0]).map((t) => new Arrival(t)));
    new Simulator(future, shop).run();
    LabOneA.print(shop.getWaits(), shop.getTurnedAway());
  }

  private static read(file?: string): number[] {
    return Array.from(readFileSync(file ?? 0, 'utf8').match(/\S+/g) ?? [], Number);
  }

  private static print(waits: number[], lost: number): void {
    const average = waits.length === 0 ? 0 : waits.reduce((a, b) => a + b) / waits.length;
    console.log(`${average.toFixed(3)} ${waits.length} ${lost}`);
  }
}

LabOneA.main(process.argv.slice(2));

import { Shop } from './Shop';

export class Simulator {
  private static events: [number, boolean][] = [];
  private constructor() { /* utility class */ }
  public static schedule(t: number, arrival: boolean): void { Simulator.events.push([t, arrival]); }
  public static runSimulator(): void {
    while (Simulator.events.length > 0) {
      let earliest = 0;
      for (let i = 1; i < Simulator.events.length; i++) {
        if (Simulator.events[i][0] < Simulator.events[earliest][0]) earliest = i;
      }
      const [t, arrival] = Simulator.events.splice(earliest, 1)[0];
      if (arrival) Shop.arrive(t); else Shop.done(t);
    }
  }
}

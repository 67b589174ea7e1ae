import { Event } from './Event';

export class Simulator {
  private static events: Event[] = [];

  public static schedule(e: Event): void {
    Simulator.events.push(e);
  }

  public static run(): void {
    while (Simulator.events.length != 0) {
      let index = 0;
      Simulator.events.forEach((e, i) => {
        if (e.getTime() < Simulator.events[index].getTime()) index = i;
      });
      Simulator.events.splice(index, 1)[0].happen();
    }
  }
}

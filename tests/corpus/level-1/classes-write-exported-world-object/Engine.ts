import { world } from "./world";

export class Engine {
  start(): void {
    while (world.agenda.length) {
      world.agenda.sort((x, y) => x.time - y.time);
      const item = world.agenda.shift()!;
      world.now = item.time;
      item.action();
    }
  }
}

import { Manager } from './Manager';

export class Simulator {
  private events: { time: number; arrival: boolean }[] = [];

  add(time: number, arrival = true): void {
    this.events.push({ time, arrival });
    this.events.sort((a, b) => a.time - b.time);
  }

  run(manager: Manager): void {
    for (let e = this.events.shift(); e; e = this.events.shift()) {
      const end = e.arrival ? manager.arrive(e.time) : manager.done(e.time);
      if (end !== null) this.add(end, false);
    }
  }
}

import Clock from './Clock';
import Statistics from './Statistics';
import EventQueue, { EventKind } from './EventQueue';
import Receptionist from './Receptionist';

export default class Simulator {
  private readonly clock = new Clock();
  private readonly queue = new EventQueue();
  private readonly stats = new Statistics();
  private readonly desk = new Receptionist(this.clock, this.queue, this.stats);

  public addArrival(time: number): void { this.queue.add(time, EventKind.ARRIVAL); }
  public getStatistics(): Statistics { return this.stats; }

  public run(): void {
    while (this.queue.hasNext()) {
      const event = this.queue.next();
      this.clock.advanceTo(event.time);
      if (event.kind === EventKind.ARRIVAL) this.desk.welcome();
      else this.desk.seeOff();
    }
  }
}

import { Event } from "./Event";
import { Server } from "./Server";
import { Statistics } from "./Statistics";

export class Simulator {
  private events: Event[] = [];
  private server = new Server();
  private stats = new Statistics();

  public addArrival(time: number): void {
    this.schedule(time, true);
  }

  public run(): void {
    while (this.events.length > 0) {
      this.events.sort((a, b) => a.getTime() - b.getTime());
      const event = this.events.shift() as Event;
      const now = event.getTime();
      if (event.isArrival()) {
        if (!this.server.isBusy()) {
          this.serve(now);
        } else if (!this.server.isOccupiedSeat()) {
          this.server.setOccupiedSeat(true);
          this.server.setWaitStart(now);
        } else {
          this.stats.setLost(this.stats.getLost() + 1);
        }
      } else if (this.server.isOccupiedSeat()) {
        this.server.setOccupiedSeat(false);
        this.stats.setWait(this.stats.getWait() + now - this.server.getWaitStart());
        this.serve(now);
      } else {
        this.server.setBusy(false);
      }
    }
  }

  public getResult(): string {
    const average = this.stats.getWait() / this.stats.getServed();
    return average.toFixed(3) + " " + this.stats.getServed() + " " + this.stats.getLost();
  }

  private serve(now: number): void {
    this.server.setBusy(true);
    this.stats.setServed(this.stats.getServed() + 1);
    this.schedule(now + 1.0, false);
  }

  private schedule(time: number, arrival: boolean): void {
    const event = new Event();
    event.setTime(time);
    event.setArrival(arrival);
    this.events.push(event);
  }
}

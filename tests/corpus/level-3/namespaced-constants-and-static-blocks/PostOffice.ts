import { Event } from './Event';
import { Rules } from './Rules';

import Service = Rules.Service;

export class PostOffice {
  private windowInUse = false;
  private readonly queue: number[] = [];
  private served = 0;
  private lost = 0;
  private wait = 0;

  public enter(time: number): Event | void {
    if (!this.windowInUse) {
      return this.call(time, time);
    }
    this.queue.length < Service.SEATS ? this.queue.push(time) : this.lost++;
  }

  public complete(time: number): Event | void {
    if ((this.windowInUse &&= this.queue.length > 0)) {
      return this.call(this.queue.shift()!, time);
    }
  }

  public summarise(): string {
    return `${(this.wait / this.served).toFixed(3)} ${this.served} ${this.lost}`;
  }

  private call(since: number, time: number): Event {
    this.windowInUse ||= true;
    this.served++;
    this.wait += time - since;
    return new Event(Event.Kind.DONE, time + Service.DURATION);
  }
}

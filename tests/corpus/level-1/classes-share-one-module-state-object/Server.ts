import { world } from './globals';
import { Event } from './Event';

export class Server {
  private readonly serviceTime = 1;

  serve(time: number): void {
    world.busy = true;
    world.served++;
    world.agenda.push(new Event(time + this.serviceTime, 'done'));
  }

  finish(time: number): void {
    world.busy = false;
    if (world.waitingSince !== null) {
      world.totalWait += time - world.waitingSince;
      world.waitingSince = null;
      this.serve(time);
    }
  }
}

import { Server } from './Server';

export abstract class Event {
  protected constructor(private readonly time: number) {}

  public getTime(): number {
    return this.time;
  }

  public abstract simulate(server: Server): Event[];
}

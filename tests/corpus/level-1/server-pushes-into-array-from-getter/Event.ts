import { Server } from './Server';

export class Event {
  constructor(private readonly time: number, private readonly done: boolean) {}

  public getTime(): number {
    return this.time;
  }

  public happen(server: Server): void {
    if (this.done) {
      server.finish(this.time);
    } else {
      server.arrive(this.time);
    }
  }
}

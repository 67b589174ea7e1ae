import { Server } from './Server';

export class Event {
  public static readonly ARRIVE = 0;
  public static readonly DONE = 1;

  private time: number;
  private type: number;

  public constructor(time: number, type: number) {
    this.time = time;
    this.type = type;
  }

  public getTime(): number { return this.time; }
  public setTime(time: number): void { this.time = time; }

  public happen(): void {
    if (this.type == Event.ARRIVE) {
      Server.getInstance().arrive(this.time);
    } else {
      Server.getInstance().done(this.time);
    }
  }
}

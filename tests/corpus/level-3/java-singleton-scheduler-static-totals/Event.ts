import { Comparable } from './Comparable';
import { Server } from './Server';

export abstract class Event implements Comparable<Event> {
  private time: number;
  protected server: Server;
  protected constructor(time: number, server: Server) { this.time = time; this.server = server; }
  public getTime(): number { return this.time; }
  public compareTo(other: Event): number { return Math.sign(this.time - other.getTime()); }
  public equals(o: unknown): boolean { return o instanceof Event && o.time === this.time; }
  public abstract execute(): void;
}

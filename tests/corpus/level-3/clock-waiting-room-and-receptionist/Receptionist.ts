import Clock from './Clock';
import WaitingRoom from './WaitingRoom';
import Server from './Server';
import Statistics from './Statistics';
import EventQueue, { EventKind } from './EventQueue';

export default class Receptionist {
  private readonly server = new Server();
  private readonly room = new WaitingRoom<number>(1);

  constructor(private clock: Clock, private queue: EventQueue, private stats: Statistics) {}

  public welcome(): void {
    if (this.server.isFree()) {
      this.sendIn(this.clock.now());
    } else if (!this.room.offer(this.clock.now())) {
      this.stats.incrementLost();
    }
  }

  public seeOff(): void {
    this.server.stopWork();
    const arrived = this.room.poll();
    if (arrived !== undefined) this.sendIn(arrived);
  }

  private sendIn(arrived: number): void {
    this.stats.incrementServed();
    this.stats.addWaitingTime(this.clock.now() - arrived);
    this.queue.add(this.clock.now() + this.server.startWork(), EventKind.COMPLETION);
  }
}

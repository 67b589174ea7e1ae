import { Clock } from './Clock';
import { MinHeap } from './MinHeap';
import { Server } from './Server';
import { WaitingRoom } from './WaitingRoom';

export class Simulator {
  private readonly heap = new MinHeap<{ time: number; action: () => void }>((e) => e.time);
  private readonly clock = new Clock();
  private readonly server = new Server();
  private readonly room = new WaitingRoom(1);
  private waited = 0;
  private lost = 0;

  scheduleArrival(time: number): void {
    this.heap.push({ time, action: this.arrive });
  }

  run(): string {
    while (this.heap.size > 0) {
      const event = this.heap.pop();
      this.clock.advanceTo(event.time);
      event.action();
    }
    const n = this.server.getNumServed();
    return `${(n === 0 ? 0 : this.waited / n).toFixed(3)} ${n} ${this.lost}`;
  }

  private readonly arrive = (): void => {
    if (!this.server.isBusy()) return this.serve();
    if (!this.room.isFull()) return this.room.enter(this.clock.now());
    this.lost++;
  };

  private readonly depart = (): void => {
    this.server.finish();
    if (this.room.isEmpty()) return;
    this.waited += this.room.exit(this.clock.now());
    this.serve();
  };

  private serve(): void {
    this.heap.push({ time: this.server.start(this.clock.now()), action: this.depart });
  }
}

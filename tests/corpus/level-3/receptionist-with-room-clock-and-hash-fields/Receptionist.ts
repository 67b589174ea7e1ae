import { Clock } from './Clock';
import { Server } from './Server';
import { WaitingRoom } from './WaitingRoom';

export class Receptionist {
  #room = new WaitingRoom<number>(1);
  #server: Server;
  #clock: Clock;
  #remind: (time: number) => void;
  #waits: number[] = [];
  #lost = 0;

  constructor(clock: Clock, remind: (time: number) => void) {
    this.#clock = clock;
    this.#server = new Server(clock);
    this.#remind = remind;
  }

  get waits(): number[] {
    return this.#waits.slice();
  }

  get lost(): number {
    return this.#lost;
  }

  welcome(): void {
    if (this.#server.free) this.#sendIn(this.#clock.now);
    else if (this.#room.full) this.#lost += 1;
    else this.#room.sit(this.#clock.now);
  }

  seeOut(): void {
    this.#server.stop();
    const since = this.#room.call();
    if (since !== undefined) this.#sendIn(since);
  }

  #sendIn(since: number): void {
    this.#waits.push(this.#clock.now - since);
    this.#remind(this.#server.start());
  }
}

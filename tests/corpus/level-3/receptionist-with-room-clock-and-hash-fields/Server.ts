import { Clock } from './Clock';

export class Server {
  static readonly #DURATION = 1;
  #until: number | null = null;
  #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get free(): boolean {
    return this.#until === null;
  }

  start(): number {
    return (this.#until = this.#clock.now + Server.#DURATION);
  }

  stop(): void {
    this.#until = null;
  }
}

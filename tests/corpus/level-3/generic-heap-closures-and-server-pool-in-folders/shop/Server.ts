import { Scheduler } from '../core/Scheduler';

export class Server {
  #busy = false;
  constructor(private readonly clock: Scheduler, private readonly duration: () => number) {}
  get idle(): boolean { return !this.#busy; }
  work(then: () => void): void {
    this.#busy = true;
    this.clock.after(this.duration(), () => { this.#busy = false; then(); });
  }
}

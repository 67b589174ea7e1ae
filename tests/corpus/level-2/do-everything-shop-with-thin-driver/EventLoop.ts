export interface Steppable {
  hasWork(): boolean;
  step(): void;
}

/** Runs the events. Knows nothing about customers. */
export class EventLoop {
  constructor(private readonly model: Steppable) {}

  run(): void {
    while (this.model.hasWork()) {
      this.model.step();
    }
  }
}

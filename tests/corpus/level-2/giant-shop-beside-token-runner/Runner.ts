export interface Steppable {
  finished(): boolean;
  step(): void;
}

/** The simulation engine. Knows nothing about shops. */
export class Runner {
  constructor(private readonly model: Steppable) {}

  start(): void {
    while (!this.model.finished()) {
      this.model.step();
    }
  }
}

interface Tickable {
  isOpen(): boolean;
  tick(): void;
}

// knows nothing about shops, so it can be reused next lab
export class Runner {
  constructor(private readonly model: Tickable) {}

  go(): void {
    while (this.model.isOpen()) this.model.tick();
  }
}

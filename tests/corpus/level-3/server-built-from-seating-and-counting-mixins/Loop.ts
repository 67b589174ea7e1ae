interface Timed {
  readonly time: number;
  readonly fire: () => void;
}

export class Loop {
  private readonly waiting: Timed[] = [];

  public add(event: Timed): void {
    this.waiting.push(event);
  }

  public run(): void {
    while (this.waiting.length > 0) {
      const times = this.waiting.map(({ time }) => time);
      const [{ fire }] = this.waiting.splice(times.indexOf(Math.min(...times)), 1);
      fire();
    }
  }
}

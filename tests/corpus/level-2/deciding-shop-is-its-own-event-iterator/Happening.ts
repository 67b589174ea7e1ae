export class Happening {
  public constructor(private readonly time: number, private readonly effect: () => void) {}

  public valueOf(): number {
    return this.time;
  }

  public occur(): void {
    this.effect();
  }
}

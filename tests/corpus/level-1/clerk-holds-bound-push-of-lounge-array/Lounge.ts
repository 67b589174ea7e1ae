export class Lounge {
  private readonly arrivals: number[] = [];

  public get guests(): number[] {
    return this.arrivals;
  }

  public hasRoom(): boolean {
    return this.arrivals.length < 1;
  }

  public callNext(): number | undefined {
    return this.arrivals.shift();
  }
}

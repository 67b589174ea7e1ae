export class Parcel {
  public constructor(private readonly time: number, private readonly content: () => void) {}

  public precedes({ time }: Parcel): boolean {
    return this.time < time;
  }

  public open(): void {
    this.content();
  }
}

/** Chain of responsibility: each station takes the customer or passes them on. */
export abstract class Station {
  constructor(private readonly next?: Station) {}

  receive(arrived: number): void {
    if (!this.take(arrived)) {
      this.next?.receive(arrived);
    }
  }

  protected abstract take(arrived: number): boolean;
}

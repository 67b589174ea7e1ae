export abstract class Handler {
  constructor(private readonly successor?: Handler) {}
  handle(t: number): void { if (!this.tryTake(t)) { this.successor?.handle(t); } }
  protected abstract tryTake(t: number): boolean;
}

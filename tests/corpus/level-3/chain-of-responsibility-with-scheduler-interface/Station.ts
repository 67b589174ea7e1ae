export abstract class Station {
  constructor(private readonly fallback?: Station) {}
  receive(t: number): void {
    if (this.canTake()) this.take(t); else this.fallback?.receive(t);
  }
  protected abstract canTake(): boolean;
  protected abstract take(t: number): void;
}

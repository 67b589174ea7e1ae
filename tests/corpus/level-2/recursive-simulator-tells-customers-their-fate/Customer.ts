export class Customer {
  private fate: 'unknown' | 'waiting' | 'served' | 'left' = 'unknown';
  private delay = 0;

  constructor(public readonly arrivedAt: number) {}

  beServed(now: number): void {
    if (this.fate === 'waiting') {
      this.delay = now - this.arrivedAt;
    }
    this.fate = 'served';
  }

  wait(): void { this.fate = 'waiting'; }
  leave(): void { this.fate = 'left'; }

  isWaiting(): boolean { return this.fate === 'waiting'; }
  hasLeft(): boolean { return this.fate === 'left'; }
  getDelay(): number { return this.delay; }
}

export class Customer {
  private fate: 'new' | 'waiting' | 'served' | 'lost' = 'new';
  private waited = 0;

  constructor(private readonly arrival: number) {}

  beServed(now: number): void {
    this.waited = this.fate === 'waiting' ? now - this.arrival : 0;
    this.fate = 'served';
  }

  startWaiting(): void { this.fate = 'waiting'; }
  leave(): void { this.fate = 'lost'; }

  wasServed(): boolean { return this.fate === 'served'; }
  getWait(): number { return this.waited; }
}

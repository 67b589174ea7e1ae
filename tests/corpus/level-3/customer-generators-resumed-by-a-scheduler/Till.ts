import { Customer } from './Customer';

export class Till {
  private held = false;
  private parked: Customer[] = [];

  tryAcquire(): boolean {
    if (this.held) return false;
    this.held = true;
    return true;
  }

  tryQueue(c: Customer): boolean {
    if (this.parked.length >= 1) return false;
    this.parked.push(c);
    return true;
  }

  /** The till goes straight to whoever is parked. */
  release(): void {
    const next = this.parked.shift();
    if (next) next.resume();
    else this.held = false;
  }
}

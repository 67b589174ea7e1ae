import { Engine } from './Engine';
import { Kind } from './Kind';

export class Shop extends Engine<Kind> {
  private inside = 0;
  private since = 0;
  private wait = 0;
  private served = 0;
  private lost = 0;
  protected override handle(kind: Kind): void {
    if (kind === Kind.Done) {
      if (--this.inside > 0) { this.wait += this.now - this.since; this.serve(); }
      return;
    }
    switch (this.inside) {
      case 0: this.inside++; this.serve(); break;
      case 1: this.inside++; this.since = this.now; break;
      default: this.lost++;
    }
  }
  private serve(): void { this.served++; this.post(this.now + 1, Kind.Done); }
  get summary(): string { return `${(this.wait / (this.served || 1)).toFixed(3)} ${this.served} ${this.lost}`; }
}

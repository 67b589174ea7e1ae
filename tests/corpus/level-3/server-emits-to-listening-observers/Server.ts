import { EventEmitter } from 'node:events';

export interface Visitor {
  readonly id: number;
  readonly cameAt: number;
}

/** Emits arrives, served, waits, leaves and done, each with (time, visitor). */
export class Server extends EventEmitter {
  private atTill: Visitor | null = null;
  private behind: Visitor | null = null;
  private tickets = 0;

  public admit(time: number): void {
    const visitor: Visitor = { id: ++this.tickets, cameAt: time };
    this.emit('arrives', time, visitor);
    if (this.atTill && this.behind) {
      this.emit('leaves', time, visitor);
    } else if (this.atTill) {
      this.behind = visitor;
      this.emit('waits', time, visitor);
    } else {
      this.atTill = visitor;
      this.emit('served', time, visitor);
    }
  }

  public release(time: number): void {
    this.emit('done', time, this.atTill);
    this.atTill = this.behind;
    this.behind = null;
    if (this.atTill) this.emit('served', time, this.atTill);
  }
}

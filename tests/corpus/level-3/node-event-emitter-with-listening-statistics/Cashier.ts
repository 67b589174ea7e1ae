import { Timeline } from './Timeline';
import { EventEmitter } from 'node:events';

interface Visitor { readonly id: number; readonly arrived: number }

export class Cashier extends EventEmitter {
  private atTill: Visitor | null = null;
  private inLine: Visitor | null = null;
  private seen = 0;

  constructor(private readonly timeline: Timeline) {
    super();
    timeline.on('arrival', (time: number) => this.onArrival(time));
    timeline.on('completion', (time: number) => this.onCompletion(time));
  }

  private onArrival(time: number): void {
    const visitor = { id: ++this.seen, arrived: time };
    this.emit('arrives', time, visitor.id);
    if (!this.atTill) {
      this.ringUp(visitor, time);
    } else if (!this.inLine) {
      this.inLine = visitor;
      this.emit('waits', time, visitor.id);
    } else {
      this.emit('leaves', time, visitor.id);
    }
  }

  private onCompletion(time: number): void {
    this.emit('done', time, this.atTill?.id);
    const next = this.inLine;
    this.atTill = null;
    this.inLine = null;
    if (next) this.ringUp(next, time);
  }

  private ringUp(visitor: Visitor, time: number): void {
    this.atTill = visitor;
    this.emit('served', time, visitor.id, time - visitor.arrived);
    this.timeline.post('completion', time + 1);
  }
}

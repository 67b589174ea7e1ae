import { EventVisitor } from './Event';
import { Arrival } from './Arrival';
import { Done } from './Done';

export class Tracer implements EventVisitor<void> {
  visitArrival(event: Arrival): void {
    this.printStep(event.time, event.id, 'arrives');
  }

  visitDone(event: Done): void {
    this.printStep(event.time, event.id, 'done');
  }

  /** Prints one line of the trace. */
  private printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}

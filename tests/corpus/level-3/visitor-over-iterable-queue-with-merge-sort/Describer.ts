import { EventVisitor } from './events/Event';
import { Arrival } from './events/Arrival';
import { Completion } from './events/Completion';

export class Describer implements EventVisitor<string> {
  public visitArrival(event: Arrival): string { return `${event.time.toFixed(3)} arrival`; }
  public visitCompletion(event: Completion): string { return `${event.time.toFixed(3)} completion`; }
}

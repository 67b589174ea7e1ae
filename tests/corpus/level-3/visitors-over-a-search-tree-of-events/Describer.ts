import { Arrival, Departure, EventVisitor } from './Event';

export class Describer implements EventVisitor<string> {
  visitArrival(e: Arrival): string {
    return `${e.time.toFixed(3)} ${e.customerId} arrives`;
  }

  visitDeparture(e: Departure): string {
    return `${e.time.toFixed(3)} ${e.customerId} done`;
  }
}

import { CUSTOMER_DONE, Event } from './Event';
import { EventQueue } from './EventQueue';
import { Statistics } from './Statistics';
import { Spot } from './Spot';

export function runSimulator(queue: EventQueue): Statistics {
  const counter = new Spot();
  const seat = new Spot();
  const stats = new Statistics();

  function serveCustomer(time: number, wait: number): void {
    counter.occupy(time);
    stats.recordServed(wait);
    queue.add(new Event(time + 1, CUSTOMER_DONE));
  }

  while (!queue.isEmpty()) {
    const event = queue.getNextEarliestEvent();
    if (event.eventType === CUSTOMER_DONE) {
      counter.vacate(event.time);
      if (!seat.isFree()) {
        serveCustomer(event.time, seat.vacate(event.time));
      }
    } else if (counter.isFree()) {
      serveCustomer(event.time, 0);
    } else if (seat.isFree()) {
      seat.occupy(event.time);
    } else {
      stats.recordLost();
    }
  }
  return stats;
}

import { Event } from './Event';
import { CalendarQueue } from './CalendarQueue';
import { Ledger } from './Ledger';

const NOBODY = -1;

export class Teller {
  private servedCustomerId = NOBODY;
  private waitingCustomerId = NOBODY;

  constructor(private ledger: Ledger) {}

  handle(e: Event, queue: Pick<CalendarQueue, 'enqueue'>): void {
    let toServe = NOBODY;
    if (e.isArrival) {
      const id = this.ledger.issue(e.time);
      if (this.servedCustomerId === NOBODY) toServe = id;
      else if (this.waitingCustomerId === NOBODY) this.waitingCustomerId = id;
      else Teller.printStep(e.time, id, 'leaves');
    } else {
      Teller.printStep(e.time, this.servedCustomerId, 'done');
      toServe = this.waitingCustomerId;
      this.servedCustomerId = NOBODY;
      this.waitingCustomerId = NOBODY;
    }
    if (toServe !== NOBODY) {
      this.servedCustomerId = toServe;
      this.ledger.call(toServe, e.time);
      Teller.printStep(e.time, toServe, 'served');
      queue.enqueue(Event.done(e.time + 1));
    }
  }

  private static printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}

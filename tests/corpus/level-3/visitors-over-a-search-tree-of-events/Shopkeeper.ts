import { Arrival, Departure, Event, EventVisitor } from './Event';

export class Shopkeeper implements EventVisitor<Event | null> {
  private working = false;
  private postponed: Arrival | null = null;
  private _served = 0;
  private _lost = 0;
  private _wait = 0;

  get served(): number { return this._served; }
  get lost(): number { return this._lost; }
  get meanWait(): number { return this._served === 0 ? 0 : this._wait / this._served; }

  visitArrival(e: Arrival): Event | null {
    if (!this.working) return this.attend(e, e.time);
    if (this.postponed) this._lost++;
    this.postponed ??= e;
    return null;
  }

  visitDeparture(e: Departure): Event | null {
    const next = this.postponed;
    this.postponed = null;
    this.working = false;
    return next && this.attend(next, e.time);
  }

  private attend(arrival: Arrival, now: number): Departure {
    this.working = true;
    this._served++;
    this._wait += now - arrival.time;
    return new Departure(now + 1, arrival.customerId);
  }
}

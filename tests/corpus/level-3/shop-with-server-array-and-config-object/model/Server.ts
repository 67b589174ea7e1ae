import { Config } from '../config';
import { ShopEvent } from '../engine/ShopEvent';

export class Server {
  private busy = false;
  private readonly line: number[] = [];
  private _served = 0;
  private _waited = 0;

  constructor(readonly index: number, private readonly config: Config) {}

  get idle(): boolean { return !this.busy; }
  get hasSeat(): boolean { return this.line.length < this.config.seats; }
  get served(): number { return this._served; }
  get waited(): number { return this._waited; }

  serve(arrival: number, now: number): ShopEvent {
    this.busy = true;
    this._served++;
    this._waited += now - arrival;
    return ShopEvent.done(now + this.config.serviceTime, this.index);
  }

  seat(arrival: number): void {
    this.line.push(arrival);
  }

  finish(now: number): ShopEvent[] {
    this.busy = false;
    return this.line.splice(0, 1).map((arrival) => this.serve(arrival, now));
  }
}

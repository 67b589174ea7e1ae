import { ShopBean } from './ShopBean';
import { Event } from './Event';

export class SimulationService {
  private events: Array<Event> = new Array<Event>();
  private shop: ShopBean = new ShopBean();
  public addEvent(e: Event): void { this.events.push(e); }
  public execute(): void {
    while (this.events.length != 0) {
      this.events.sort((a, b) => a.compareTo(b));
      const e: Event = this.events.shift() as Event;
      if (e.getType() == Event.ARRIVE) {
        if (this.shop.isBusy() == false) { this.serve(e.getTime()); }
        else if (this.shop.getWaitingSince() == -1) { this.shop.setWaitingSince(e.getTime()); }
        else { this.shop.setLost(this.shop.getLost() + 1); }
      } else {
        this.shop.setBusy(false);
        if (this.shop.getWaitingSince() != -1) {
          this.shop.setTotalWait(this.shop.getTotalWait() + e.getTime() - this.shop.getWaitingSince());
          this.shop.setWaitingSince(-1);
          this.serve(e.getTime());
        }
      }
    }
  }
  private serve(t: number): void {
    this.shop.setBusy(true);
    this.shop.setServed(this.shop.getServed() + 1);
    this.addEvent(new Event(t + 1.0, Event.DONE));
  }
  public getReport(): string {
    const n = this.shop.getServed();
    return (n == 0 ? 0 : this.shop.getTotalWait() / n).toFixed(3) + " " + n + " " + this.shop.getLost();
  }
}

import { ShopBean } from './ShopBean';
import { Event } from './Event';

export class ShopController {
  constructor(private bean: ShopBean) {}
  public handle(e: Event): Event | null {
    const b = this.bean;
    if (e.getType() === Event.ARRIVE) {
      if (b.isBusy() === false) return this.serve(e.getTime());
      if (b.isWaiting() === false) {
        b.setWaiting(true);
        b.setTimeStartedWaiting(e.getTime());
      } else {
        b.setLost(b.getLost() + 1);
      }
      return null;
    }
    b.setBusy(false);
    if (!b.isWaiting()) return null;
    b.setWaiting(false);
    b.setTotalWaitingTime(b.getTotalWaitingTime() + e.getTime() - b.getTimeStartedWaiting());
    return this.serve(e.getTime());
  }

  private serve(time: number): Event {
    this.bean.setBusy(true);
    this.bean.setServed(this.bean.getServed() + 1);
    return new Event(time + 1.0, Event.DONE);
  }
}

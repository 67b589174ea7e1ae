import { EventList } from './EventList';
import { Barber } from './Barber';

export class Shop {
  private list = new EventList();
  private barber = new Barber();
  private chair = NaN;
  private lost = 0;
  book(t: number): void { this.list.insert(t, false); }
  step(): boolean {
    const e = this.list.removeFirst();
    if (e === null) return false;
    const chairFree = Number.isNaN(this.chair);
    if (e.isDone) {
      this.barber.end();
      if (!chairFree) { this.cut(e.time, this.chair); this.chair = NaN; }
    } else if (!this.barber.isWorking()) this.cut(e.time, e.time);
    else if (chairFree) this.chair = e.time;
    else this.lost++;
    return true;
  }
  private cut(t: number, since: number): void { this.barber.begin(t - since); this.list.insert(t + 1, true); }
  describe(): string { return this.barber.describe() + ' ' + this.lost; }
}

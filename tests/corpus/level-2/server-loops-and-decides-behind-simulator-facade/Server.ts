import { Event, EventList } from './EventList';

export class Server {
  private people = 0;
  private since = 0;
  private wait = 0;
  private served = 0;
  private lost = 0;

  work(list: EventList): void {
    while (!list.isEmpty()) {
      const e = list.remove();
      if (e.name == 'arrive') {
        switch (this.people) {
          case 0:
            this.people = 1;
            this.serve(e.time, list);
            break;
          case 1:
            this.people = 2;
            this.since = e.time;
            break;
          default:
            this.lost++;
        }
      } else if (--this.people > 0) {
        this.wait += e.time - this.since;
        this.serve(e.time, list);
      }
    }
  }

  private serve(now: number, list: EventList): void {
    this.served++;
    list.insert(new Event(now + 1, 'done'));
  }

  getAverage(): number { return this.served == 0 ? 0 : this.wait / this.served; }
  getServed(): number { return this.served; }
  getLost(): number { return this.lost; }
}

import { Simulation } from './Simulation';
import { ShopEvent } from './ShopEvent';

export class ShopSimulation extends Simulation<ShopEvent> {
  private state: 'EMPTY' | 'SERVING' | 'FULL' = 'EMPTY';
  private satAt = 0;
  private wait = 0;
  private served = 0;
  private lost = 0;
  protected override process(e: ShopEvent): void {
    if (e.isArrival) {
      switch (this.state) {
        case 'EMPTY': this.serve(e.time); break;
        case 'SERVING': this.state = 'FULL'; this.satAt = e.time; break;
        default: this.lost++;
      }
    } else if (this.state === 'FULL') {
      this.wait += e.time - this.satAt;
      this.serve(e.time);
    } else {
      this.state = 'EMPTY';
    }
  }
  private serve(t: number): void { this.state = 'SERVING'; this.served++; this.schedule(new ShopEvent(t + 1, false)); }
  public results(): [number, number, number] { return [this.served ? this.wait / this.served : 0, this.served, this.lost]; }
}

import { IScheduler } from './IScheduler';
import { Optional } from './Optional';
import { DoneEvent } from './DoneEvent';

export class ShopImpl {
  private scheduler!: IScheduler;
  private serviceTime: number = 0;
  private current: Optional<number> = Optional.empty();
  private waiting: Optional<number> = Optional.empty();
  private total: number = 0;
  private served: number = 0;
  private lost: number = 0;
  public setScheduler(s: IScheduler): void { this.scheduler = s; }
  public setServiceTime(t: number): void { this.serviceTime = t; }
  public onArrival(t: number): void {
    if (!this.current.isPresent()) { this.serve(t, t); }
    else if (!this.waiting.isPresent()) { this.waiting = Optional.of(t); }
    else { this.lost = this.lost + 1; }
  }
  public onDone(t: number): void {
    this.current = Optional.empty();
    if (this.waiting.isPresent()) { this.serve(this.waiting.get(), t); this.waiting = Optional.empty(); }
  }
  private serve(came: number, t: number): void {
    this.current = Optional.of(came);
    this.total = this.total + (t - came);
    this.served = this.served + 1;
    this.scheduler.schedule(new DoneEvent(t + this.serviceTime, this));
  }
  public toString(): string { return (this.served == 0 ? 0 : this.total / this.served).toFixed(3) + " " + this.served + " " + this.lost; }
}

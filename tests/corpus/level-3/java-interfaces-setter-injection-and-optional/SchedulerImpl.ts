import { IScheduler } from './IScheduler';
import { IEvent } from './IEvent';
import { ArrayList } from './ArrayList';

export class SchedulerImpl implements IScheduler {
  private list: ArrayList<IEvent> = new ArrayList<IEvent>();
  public schedule(e: IEvent): void {
    let i: number = 0;
    while (i < this.list.size() && this.list.get(i).getTime() <= e.getTime()) { i++; }
    this.list.add(i, e);
  }
  public runAll(): void { while (this.list.size() > 0) { this.list.remove(0).run(); } }
}

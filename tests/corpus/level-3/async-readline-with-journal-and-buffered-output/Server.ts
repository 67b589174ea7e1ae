import { Journal } from "./Journal";

export class Server {
  private serviceTime = 1.0;
  private serving = 0; // 0 = nobody
  private waiting = 0;
  private tickets = 0;

  constructor(private journal: Journal) {}

  // for the next lab
  setServiceTime(serviceTime: number): void {
    this.serviceTime = serviceTime;
  }

  onArrival(time: number): number | undefined {
    const id = ++this.tickets;
    this.journal.write(time, id, "arrives");
    if (this.serving === 0) return this.begin(id, time);
    const canWait = this.waiting === 0;
    if (canWait) this.waiting = id;
    this.journal.write(time, id, canWait ? "waits" : "leaves");
    return undefined;
  }

  onDone(time: number, id: number): number | undefined {
    this.journal.write(time, id, "done");
    const next = this.waiting;
    this.serving = this.waiting = 0;
    return next === 0 ? undefined : this.begin(next, time);
  }

  getServing(): number {
    return this.serving;
  }

  private begin(id: number, time: number): number {
    this.serving = id;
    this.journal.write(time, id, "served");
    return time + this.serviceTime;
  }
}

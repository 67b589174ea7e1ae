import { Server } from './Server';

export enum Fate { Undecided, Waiting, Served, Left }

export class Customer {
  private fate = Fate.Undecided;
  private startedAt = NaN;

  constructor(private readonly id: number, public readonly arrivesAt: number) {}

  /** Looks at the shop and makes up their mind. */
  public enter(server: Server): void {
    this.log(this.arrivesAt, 'arrives');
    if (server.isAvailable()) {
      server.attend(this, this.arrivesAt);
    } else if (server.hasEmptyChair()) {
      server.offerChair(this);
      this.fate = Fate.Waiting;
      this.log(this.arrivesAt, 'waits');
    } else {
      this.fate = Fate.Left;
      this.log(this.arrivesAt, 'leaves');
    }
  }

  public startService(time: number): void {
    this.fate = Fate.Served;
    this.startedAt = time;
    this.log(time, 'served');
  }

  public getFate(): Fate { return this.fate; }
  public getWait(): number { return this.startedAt - this.arrivesAt; }

  private log(time: number, what: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${this.id} ${what}`);
  }
}

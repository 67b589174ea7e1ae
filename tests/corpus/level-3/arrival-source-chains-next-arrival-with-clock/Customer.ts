export class Customer {
  private began = -1;
  constructor(private id: number, private arrived: number) {}
  beginService(t: number): void { this.began = t; this.say(t, 'served'); }
  waited(): number { return this.began - this.arrived; }
  say(t: number, action: string): void { Customer.printStep(t, this.id, action); }

  /** Prints one line of the trace. */
  private static printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}

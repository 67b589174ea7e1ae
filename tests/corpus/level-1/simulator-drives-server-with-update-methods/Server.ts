export const NOBODY = -1;

export class Server {
  private servedId = NOBODY;
  private waitingId = NOBODY;
  private timeStartedWaiting = 0;

  whoIsServed(): number { return this.servedId; }
  whoIsWaiting(): number { return this.waitingId; }
  waitingFrom(): number { return this.timeStartedWaiting; }

  updateServed(id: number): void { this.servedId = id; }
  updateWaiting(id: number): void { this.waitingId = id; }
  updateWaitingFrom(time: number): void { this.timeStartedWaiting = time; }
}

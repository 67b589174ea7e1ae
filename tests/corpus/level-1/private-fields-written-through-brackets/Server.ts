export class Server {
  private busy: boolean = false;
  private waiting: boolean = false;
  private since: number = 0;

  public isBusy(): boolean { return this.busy; }
  public hasWaiting(): boolean { return this.waiting; }
  public waitSoFar(now: number): number { return now - this.since; }
}

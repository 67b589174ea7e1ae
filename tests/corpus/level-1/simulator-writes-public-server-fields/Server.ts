export class Server {
  public customerBeingServed: boolean = false;
  public customerWaiting: boolean = false;
  public timeStartedWaiting: number = 0;

  public canServe(): boolean {
    return !this.customerBeingServed;
  }

  public waitSoFar(time: number): number {
    return time - this.timeStartedWaiting;
  }
}

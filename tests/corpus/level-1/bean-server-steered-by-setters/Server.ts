export class Server {
  private busy = false;
  private occupiedSeat = false;
  private waitStart = 0;

  public isBusy(): boolean { return this.busy; }
  public setBusy(busy: boolean): void { this.busy = busy; }
  public isOccupiedSeat(): boolean { return this.occupiedSeat; }
  public setOccupiedSeat(occupied: boolean): void { this.occupiedSeat = occupied; }
  public getWaitStart(): number { return this.waitStart; }
  public setWaitStart(time: number): void { this.waitStart = time; }
}

export default class Server {
  private free = true;

  public isFree(): boolean { return this.free; }
  public startWork(): number { this.free = false; return 1.0; }
  public stopWork(): void { this.free = true; }
}

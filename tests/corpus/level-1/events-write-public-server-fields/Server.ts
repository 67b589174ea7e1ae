export class Server {
  public busy = false;
  public waitingSince: number | null = null;
  public describe(): string { return this.busy ? 'busy' : 'idle'; }
}

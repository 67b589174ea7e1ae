export class Server {
  private count = 0;

  public serve(now: number): number {
    this.count++;
    return now + 1.0;
  }

  public getCount(): number {
    return this.count;
  }
}

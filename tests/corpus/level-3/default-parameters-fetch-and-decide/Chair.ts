export class Chair {
  private readonly sitters: number[] = [];

  public isTaken(): boolean {
    return this.sitters.length === 1;
  }

  public sit(time: number): void {
    this.sitters.push(time);
  }

  public rise(): number | undefined {
    return this.sitters.pop();
  }
}

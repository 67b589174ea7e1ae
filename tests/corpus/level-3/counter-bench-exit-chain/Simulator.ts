type Action = (time: number) => void;

export class Simulator {
  private readonly byTime = new Map<number, Action[]>();

  public schedule(time: number, action: Action): void {
    this.byTime.set(time, [...(this.byTime.get(time) ?? []), action]);
  }

  public run(): void {
    while (this.byTime.size > 0) {
      const time = Math.min(...this.byTime.keys());
      const actions = this.byTime.get(time)!;
      this.byTime.delete(time);
      actions.forEach((action) => action(time));
    }
  }
}

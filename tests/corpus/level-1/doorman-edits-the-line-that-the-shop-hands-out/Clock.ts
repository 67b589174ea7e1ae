export class Clock {
  private todo: [number, (t: number) => void][] = [];

  public at(time: number, job: (t: number) => void): void {
    this.todo.push([time, job]);
  }

  public run(): void {
    while (this.todo.length != 0) {
      this.todo.sort((x, y) => x[0] - y[0]);
      const [time, job] = this.todo.shift()!;
      job(time);
    }
  }
}

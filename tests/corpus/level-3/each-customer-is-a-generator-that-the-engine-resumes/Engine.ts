/** A process yields the time when it wants to carry on. */
export type Process = Generator<number, void, void>;

export class Engine {
  private sleeping: [number, Process][] = [];

  spawn(p: Process): void {
    const r = p.next();
    if (r.done) return;
    const wake = r.value;
    let i = 0;
    while (i < this.sleeping.length && this.sleeping[i][0] <= wake) i++;
    this.sleeping.splice(i, 0, [wake, p]);
  }

  run(): void {
    while (this.sleeping.length > 0) {
      const [, p] = this.sleeping.shift()!;
      this.spawn(p);
    }
  }
}

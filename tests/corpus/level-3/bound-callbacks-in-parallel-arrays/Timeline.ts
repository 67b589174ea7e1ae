/** Runs functions at simulated times, a bit like setTimeout. */
export default class Timeline {
  // times[i] goes with actions[i]
  private times: number[] = [];
  private actions: Array<() => void> = [];
  private current = 0;

  get now(): number { return this.current; }

  at(time: number, action: () => void): void {
    this.times.push(time);
    this.actions.push(action);
  }

  after(delay: number, action: () => void): void {
    this.at(this.current + delay, action);
  }

  play(): void {
    while (this.times.length) {
      const i = this.times.indexOf(Math.min(...this.times));
      this.current = this.times.splice(i, 1)[0];
      this.actions.splice(i, 1)[0]();
    }
  }
}

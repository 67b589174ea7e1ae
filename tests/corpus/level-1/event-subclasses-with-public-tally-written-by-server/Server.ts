import { Tally } from './Tally';

export class Server {
  private idle = true;
  private line: number[] = [];

  constructor(private tally: Tally) {}

  /** true if a service starts */
  greet(time: number): boolean {
    if (this.idle) {
      this.idle = false;
      this.tally.served++;
      return true;
    }
    if (this.line.length < 1) this.line.push(time);
    else this.tally.lost++;
    return false;
  }

  /** true if another service starts */
  release(time: number): boolean {
    const since = this.line.shift();
    if (since === undefined) {
      this.idle = true;
      return false;
    }
    this.tally.served++;
    this.tally.waited += time - since;
    return true;
  }
}

import { Process } from './Kernel';

export class Salon {
  private busy = false;
  private readonly sofa: number[] = [];
  private served = 0;
  private lost = 0;
  private waited = 0;

  public *visit(time: number): Process {
    if (!this.busy) {
      yield* this.work(time);
    } else if (this.sofa.length === 0) {
      this.sofa.push(time);
    } else {
      this.lost++;
    }
  }

  public summary(): string {
    return `${(this.waited / this.served).toFixed(3)} ${this.served} ${this.lost}`;
  }

  private *work(now: number): Process {
    this.busy = true;
    try {
      for (let since: number | undefined = now; since !== undefined; since = this.sofa.pop()) {
        this.served++;
        this.waited += now - since;
        yield ++now;
      }
    } finally {
      this.busy = false;
    }
  }
}

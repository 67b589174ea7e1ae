import { Diner } from './Diner';

export class Recorder {
  private wait = 0;
  private served = 0;
  private lost = 0;

  public constructor(diner: Diner) {
    diner.on('served', (wait) => (this.served++, this.wait += wait));
    diner.on('lost', () => this.lost++);
  }

  public toString(): string {
    return `${(this.wait / this.served).toFixed(3)} ${this.served} ${this.lost}`;
  }
}

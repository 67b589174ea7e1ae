import { Actor, Message } from './PostOffice';

export class Manager implements Actor {
  private wait = 0;
  private served = 0;
  private lost = 0;

  receive(m: Message): void {
    if (m.subject === 'lost') {
      this.lost++;
    } else {
      this.served++;
      this.wait += m.value;
    }
  }

  report(): string {
    return `${(this.served ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`;
  }
}

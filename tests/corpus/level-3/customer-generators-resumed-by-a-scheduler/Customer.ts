import { Process, Environment } from './Environment';
import { Till } from './Till';
import { Log } from './Log';

export class Customer {
  private readonly life: Process;

  constructor(private env: Environment, private till: Till, private log: Log) {
    this.life = this.live();
  }

  comeAt(time: number): void { this.env.wake(this.life, time); }

  resume(): void { this.env.wake(this.life); }

  private *live(): Process {
    const arrived = this.env.now();
    if (!this.till.tryAcquire()) {
      if (!this.till.tryQueue(this)) {
        this.log.left();
        return;
      }
      yield 'park';
    }
    this.log.servedAfter(this.env.now() - arrived);
    yield 1.0;
    this.till.release();
  }
}

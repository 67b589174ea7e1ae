import { EventEmitter } from 'node:events';
import { Engine } from './Engine';

export class Shop extends EventEmitter {
  private customerBeingServed = false;
  private waiting: number[] = [];

  constructor(private readonly engine: Engine) {
    super();
    engine.on('arrive', (time) => this.arrive(time));
    engine.on('done', (time) => this.done(time));
  }

  private arrive(time: number): void {
    if (!this.customerBeingServed) {
      this.serveCustomer(time, time);
    } else if (this.waiting.length === 0) {
      this.waiting.push(time);
    } else {
      this.emit('lost');
    }
  }

  private done(time: number): void {
    this.customerBeingServed = false;
    if (this.waiting.length > 0) {
      this.serveCustomer(time, this.waiting.shift()!);
    }
  }

  private serveCustomer(time: number, arrived: number): void {
    this.customerBeingServed = true;
    this.emit('served', time - arrived);
    this.engine.post('done', time + 1);
  }
}

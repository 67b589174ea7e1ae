import { Environment, Process } from './Environment';
import { Monitor } from './Monitor';
import { Resource } from './Resource';

export class Customer {
  private readonly process: Process;

  constructor(private readonly env: Environment, server: Resource, monitor: Monitor) {
    this.process = this.life(server, monitor);
  }

  arriveAt(time: number): void {
    this.env.resume(this.process, time);
  }

  private *life(server: Resource, monitor: Monitor): Process {
    const arrived = this.env.now();
    if (!(yield* server.acquire(this.process))) {
      monitor.balk();
      return;
    }
    monitor.observe(this.env.now() - arrived);
    yield 1.0;
    server.release();
  }
}

import { Server } from './Server';
import { Log } from './Log';

export abstract class Step {
  constructor(readonly time: number, readonly arrived: number) {}
  abstract apply(server: Server, log: Log): Step | void;
}

export class ArriveStep extends Step {
  apply(): void {}
}

export class ServeStep extends Step {
  apply(server: Server, log: Log): Step {
    server.start();
    log.served(this.time - this.arrived);
    return new DoneStep(this.time + 1, this.arrived);
  }
}

export class WaitStep extends Step {
  apply(server: Server): void { server.enqueue(this.arrived); }
}

export class LeaveStep extends Step {
  apply(_server: Server, log: Log): void { log.lost(); }
}

export class DoneStep extends Step {
  apply(server: Server): void { server.stop(); }
}

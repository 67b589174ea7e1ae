import { Server } from './Server';

export abstract class SimEvent {
  constructor(readonly time: number) {}
  abstract apply(server: Server): SimEvent | null;
}

export class Arrival extends SimEvent {
  apply(server: Server): SimEvent | null {
    return server.greet(this.time) ? new Departure(this.time + 1) : null;
  }
}

export class Departure extends SimEvent {
  apply(server: Server): SimEvent | null {
    return server.release(this.time) ? new Departure(this.time + 1) : null;
  }
}

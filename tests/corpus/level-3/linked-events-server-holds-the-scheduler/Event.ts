import { Server } from './Server';

export enum EventType { ARRIVAL = 'arrival', DEPARTURE = 'departure' }

export class Event {
  constructor(readonly time: number, private readonly type: EventType, private readonly target: Server) {}

  fire(): void {
    if (this.type === EventType.ARRIVAL) this.target.arrive(this.time);
    else this.target.depart(this.time);
  }
}

import { Event } from './Event';

export class Server {
  private started = 0;
  private ended = 0;
  constructor(readonly name: string) {}
  available(): boolean { return this.started === this.ended; }
  begin(t: number): Event { this.started++; return new Event(t + 1, this); }
  end(): void { this.ended++; }
  count(): number { return this.ended; }
}

import { Server } from './Server';

const SERVICE_TIME = 1.0;

export class Simulator {
  private readonly future: { time: number; isArrival: boolean }[] = [];

  public constructor(private readonly server: Server) {
    server.on('served', (time: number) => {
      this.future.push({ time: time + SERVICE_TIME, isArrival: false });
    });
  }

  public addArrivals(...times: number[]): void {
    times.forEach((time) => this.future.push({ time, isArrival: true }));
  }

  public run(): void {
    while (this.future.length !== 0) {
      this.future.sort((a, b) => a.time - b.time);
      const [event] = this.future.splice(0, 1);
      if (event.isArrival) this.server.admit(event.time);
      else this.server.release(event.time);
    }
  }
}

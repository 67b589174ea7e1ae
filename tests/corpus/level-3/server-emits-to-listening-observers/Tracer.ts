import { Server, Visitor } from './Server';

export class Tracer {
  public watch(server: Server): void {
    for (const name of ['arrives', 'served', 'waits', 'leaves', 'done']) {
      server.on(name, (time: number, v: Visitor) => {
        console.log(`${time.toFixed(3).padStart(6)} ${v.id} ${name}`);
      });
    }
  }
}

import { readFileSync } from 'node:fs';
import { Broadcaster } from './Broadcaster';
import { Server } from './Server';

class LabOneA {
  public static main(args: string[]): void {
    const bus = new Broadcaster();
    const server = new Server(bus);
    bus.on('arrival', (time: number) => {
      if (server.idle) {
        server.serve(time);
      } else if (server.seatFree) {
        server.seat(time);
      } else {
        server.refuse();
      }
    });
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g)!) {
      bus.emitAt('arrival', Number(token));
    }
    bus.broadcast();
    console.log(server.summary);
  }
}

LabOneA.main(process.argv.slice(2));

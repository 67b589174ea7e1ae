import { readFileSync } from 'node:fs';
import { EventQueue } from './EventQueue';
import { Server } from './Server';
import { Bench } from './Bench';

class LabOneA {
  static main(args: string[]): void {
    const queue = new EventQueue();
    const server = new Server();
    const bench = new Bench();

    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      queue.add({ time: Number(token), done: false });
    }

    for (let e = queue.poll(); e; e = queue.poll()) {
      if (e.done) {
        server.release();
        if (!bench.empty) {
          bench.stand(e.time);
          queue.add(server.serve(e.time));
        }
      } else if (server.idle) {
        queue.add(server.serve(e.time));
      } else if (bench.empty) {
        bench.sit(e.time);
      } else {
        bench.turnAway();
      }
    }

    const avg = server.served === 0 ? 0 : bench.waited / server.served;
    console.log(`${avg.toFixed(3)} ${server.served} ${bench.turnedAway}`);
  }
}

LabOneA.main(process.argv.slice(2));

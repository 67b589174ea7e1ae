import { readFileSync } from 'node:fs';
import { EventQueue } from './EventQueue';
import { Server } from './Server';
import { Statistics } from './Statistics';

class LabOneA {
  public static main(args: string[]): void {
    const queue = new EventQueue();
    const server = new Server();
    const stats = new Statistics();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      queue.add({ time: Number(token), kind: 'arrive' });
    }

    while (!queue.isEmpty()) {
      const { time, kind } = queue.poll();
      if (kind === 'done') {
        server.finish();
        if (server.hasWaiting()) {
          stats.recordServed(server.unseat(time));
          queue.add({ time: server.serve(time), kind: 'done' });
        }
      } else if (!server.isBusy()) {
        stats.recordServed(0);
        queue.add({ time: server.serve(time), kind: 'done' });
      } else if (!server.hasWaiting()) {
        server.seat(time);
      } else {
        stats.recordLost();
      }
    }
    console.log(String(stats));
  }
}

LabOneA.main(process.argv.slice(2));

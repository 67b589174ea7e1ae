import { readFileSync } from 'node:fs';
import { Event } from './Event';
import { Timeline } from './Timeline';
import { Server } from './Server';

class LabOneA {
  public static main(args: string[]): void {
    const timeline = new Timeline();
    const server = new Server(timeline);
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      timeline.add(new Event(Number(token), false));
    }
    timeline.play(server);
    console.log(server.report());
  }
}

LabOneA.main(process.argv.slice(2));

import { readFileSync } from 'node:fs';
import { Loop } from './Loop';
import { Server } from './Server';

class LabOneA {
  public static main(args: string[]): void {
    const loop = new Loop();
    const server = new Server(loop);
    const text = readFileSync(args[0] ?? 0, { encoding: 'utf8' });
    for (const time of Array.from(text.match(/\S+/g) ?? [], Number)) {
      loop.add({ time, fire: () => server.arrive(time) });
    }
    loop.run();
    console.log(server.totals);
  }
}

LabOneA.main(process.argv.slice(2));

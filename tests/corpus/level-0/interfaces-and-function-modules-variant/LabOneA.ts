import { readFileSync } from 'node:fs';
import * as Events from './events';
import * as Server from './server';
import { Kind, World } from './types';

class LabOneA {
  public static main(args: string[]): void {
    const world: World = {
      events: [],
      server: { serving: null, waiting: null, waitingSince: 0 },
      lastId: 0,
      totalWait: 0,
      served: 0,
      lost: 0,
    };
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      Events.schedule(world, Number(token), Kind.Arrive);
    }
    for (let e = Events.next(world); e; e = Events.next(world)) {
      if (e.kind === Kind.Arrive) {
        Server.arrive(world, e.time);
      } else {
        Server.finish(world, e.time);
      }
    }
    const avg = world.served ? world.totalWait / world.served : 0;
    console.log(`${avg.toFixed(3)} ${world.served} ${world.lost}`);
  }
}

LabOneA.main(process.argv.slice(2));

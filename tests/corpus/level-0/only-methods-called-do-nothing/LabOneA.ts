import { readFileSync } from 'node:fs';

class Shop {
  handle(time: number): Shop {
    void time;
    return this;
  }
  settle(): void {
    return;
  }
}

interface World {
  events: { time: number; arrival: boolean }[];
  busy: boolean;
  line: number[];
  waited: number;
  served: number;
  lost: number;
}

class LabOneA {
  public static main(args: string[]): void {
    const times = (readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []).map(Number);
    const world: World = { events: [], busy: false, line: [], waited: 0, served: 0, lost: 0 };
    for (const time of times) { world.events.push({ time, arrival: true }); }
    while (world.events.length > 0) {
      world.events.sort((a, b) => a.time - b.time);
      const event = world.events.shift()!;
      new Shop().handle(event.time).settle();
      if (event.arrival) { LabOneA.arrive(world, event.time); } else { LabOneA.finish(world, event.time); }
    }
    const mean = world.served === 0 ? 0 : world.waited / world.served;
    console.log(`${mean.toFixed(3)} ${world.served} ${world.lost}`);
  }
  private static arrive(world: World, now: number): void {
    if (!world.busy) { LabOneA.start(world, now, now); }
    else if (world.line.length === 0) { world.line.push(now); }
    else { world.lost++; }
  }
  private static finish(world: World, now: number): void {
    world.busy = false;
    if (world.line.length > 0) { LabOneA.start(world, now, world.line.shift()!); }
  }
  private static start(world: World, now: number, since: number): void {
    world.busy = true;
    world.served++;
    world.waited += now - since;
    world.events.push({ time: now + 1, arrival: false });
  }
}

LabOneA.main(process.argv.slice(2));

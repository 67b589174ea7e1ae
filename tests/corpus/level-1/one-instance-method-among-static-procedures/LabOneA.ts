import { readFileSync } from 'node:fs';

class Desk {
  private static busy = false;
  private static readonly line: number[] = [];
  private static readonly events: { time: number; arrival: boolean }[] = [];
  private static waited = 0;
  private static served = 0;
  private static lost = 0;
  simulate(times: number[]): string {
    for (const time of times) { Desk.schedule(time, true); }
    Desk.run();
    return `${(Desk.waited / Math.max(1, Desk.served)).toFixed(3)} ${Desk.served} ${Desk.lost}`;
  }
  private static schedule(time: number, arrival: boolean): void {
    Desk.events.push({ time, arrival });
  }
  private static run(): void {
    while (Desk.events.length > 0) {
      Desk.events.sort((a, b) => a.time - b.time);
      const event = Desk.events.shift()!;
      if (event.arrival) { Desk.arrive(event.time); } else { Desk.finish(event.time); }
    }
  }
  private static arrive(now: number): void {
    if (!Desk.busy) { Desk.start(now, now); }
    else if (Desk.line.length === 0) { Desk.line.push(now); }
    else { Desk.lost++; }
  }
  private static finish(now: number): void {
    Desk.busy = false;
    if (Desk.line.length > 0) { Desk.start(now, Desk.line.shift()!); }
  }
  private static start(now: number, since: number): void {
    Desk.busy = true;
    Desk.served++;
    Desk.waited += now - since;
    Desk.schedule(now + 1, false);
  }
}

class LabOneA {
  public static main(args: string[]): void {
    const text = readFileSync(args[0] ?? 0, 'utf8');
    const times = (text.match(/\S+/g) ?? []).map(Number);
    console.log(new Desk().simulate(times));
  }
}

LabOneA.main(process.argv.slice(2));

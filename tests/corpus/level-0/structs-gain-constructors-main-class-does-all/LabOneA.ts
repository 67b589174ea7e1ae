import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Event {
  constructor(public time: number, public arrival: boolean) {}
}
class Customer {
  static count = 0;
  id: number;
  constructor(public arrived: number) { this.id = ++Customer.count; }
}
class Server {
  current: Customer | null = null;
  waiting: Customer | null = null;
}
class Simulator {
  events: Event[] = [];
  server = new Server();
  wait = 0;
  served = 0;
  lost = 0;
}

class LabOneA {
  /**
   * Reads arrival times from the file named by the first argument, or else
   * from standard input, simulates them, and prints the average wait, the
   * number of customers served and the number lost.
   */
  public static main(args: string[]): void {
    const sim = new Simulator();
    for (const t of LabOneA.readArrivalTimes(args[0])) sim.events.push(new Event(t, true));
    while (sim.events.length > 0) {
      sim.events.sort((a, b) => a.time - b.time);
      LabOneA.simulateEvent(sim, sim.events.shift()!);
    }
    console.log(`${(sim.served ? sim.wait / sim.served : 0).toFixed(3)} ${sim.served} ${sim.lost}`);
  }

  private static simulateEvent(sim: Simulator, e: Event): void {
    if (e.arrival) {
      const c = new Customer(e.time);
      if (sim.server.current == null) LabOneA.serve(sim, c, e.time);
      else if (sim.server.waiting == null) sim.server.waiting = c;
      else sim.lost++;
    } else {
      sim.server.current = null;
      const w = sim.server.waiting;
      sim.server.waiting = null;
      if (w != null) LabOneA.serve(sim, w, e.time);
    }
  }

  private static serve(sim: Simulator, c: Customer, now: number): void {
    // console.log("serving", c.id);
    sim.server.current = c;
    sim.served++;
    sim.wait += now - c.arrived;
    sim.events.push(new Event(now + 1, false));
  }

  /** Returns the times in the input, or stops at the first thing that is not one. */
  private static readArrivalTimes(file: string | undefined): number[] {
    const times: number[] = [];
    const lines = LabOneA.readInput(file).split('\n');
    for (let i = 0; i < lines.length; i++) {
      for (const token of lines[i].match(/\S+/g) ?? []) {
        if (!TIME_FORMAT.test(token) || !Number.isFinite(Number(token))) {
          LabOneA.stop(`Line ${i + 1}: ${JSON.stringify(token)} is not an arrival time. ` +
            'Write a number that is 0 or more, such as 0.5.');
        }
        times.push(Number(token));
      }
    }
    return times;
  }

  /** Returns the text of the file, or of standard input (0) if there is none. */
  private static readInput(file: string | undefined): string {
    try {
      return readFileSync(file ?? 0, 'utf8');
    } catch (error) {
      LabOneA.stop(`Cannot read ${file ?? 'standard input'}: ${(error as Error).message}`);
    }
  }

  /** Ends the program with a message and no result. */
  private static stop(message: string): never {
    console.error(message);
    process.exit(1);
  }
}

LabOneA.main(process.argv.slice(2));

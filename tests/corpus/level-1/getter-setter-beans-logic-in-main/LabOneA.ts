import { readFileSync } from 'fs';
import Event from './Event';
import Simulator from './Simulator';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    for (const time of LabOneA.readArrivalTimes(args[0])) {
      LabOneA.schedule(sim, time, true);
    }
    while (sim.getEvents().length > 0) {
      const [first, ...rest] = sim.getEvents();
      sim.setEvents(rest);
      LabOneA.simulateEvent(sim, first);
    }
    const avg = sim.getServed() === 0 ? 0 : sim.getTotalWait() / sim.getServed();
    console.log(`${avg.toFixed(3)} ${sim.getServed()} ${sim.getLost()}`);
  }

  private static schedule(sim: Simulator, time: number, arrival: boolean): void {
    const event = new Event();
    event.setTime(time);
    event.setArrival(arrival);
    sim.setEvents([...sim.getEvents(), event].sort((a, b) => a.getTime() - b.getTime()));
  }

  private static simulateEvent(sim: Simulator, event: Event): void {
    const since = sim.getWaitingSince();
    if (event.isArrival()) {
      if (!sim.isBusy()) LabOneA.serveCustomer(sim, event.getTime());
      else if (since === null) sim.setWaitingSince(event.getTime());
      else sim.setLost(sim.getLost() + 1);
    } else {
      sim.setBusy(false);
      if (since !== null) {
        sim.setTotalWait(sim.getTotalWait() + event.getTime() - since);
        sim.setWaitingSince(null);
        LabOneA.serveCustomer(sim, event.getTime());
      }
    }
  }

  private static serveCustomer(sim: Simulator, time: number): void {
    sim.setBusy(true);
    sim.setServed(sim.getServed() + 1);
    LabOneA.schedule(sim, time + 1.0, false);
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

import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

const SERVICE_TIME = 1.0;

let now = 0;
let totalWaitingTime = 0;
let totalNumOfServedCustomer = 0;
let totalNumOfLostCustomer = 0;

class Simulator {
  private events: { time: number; action: () => void }[] = [];

  schedule(time: number, action: () => void) {
    this.events.push({ time, action });
  }

  run() {
    while (this.events.length) {
      const event = this.getNextEarliestEvent();
      now = event.time;
      event.action();
    }
  }

  private getNextEarliestEvent() {
    let earliest = 0;
    for (let i = 1; i < this.events.length; i++) {
      if (this.events[i].time < this.events[earliest].time) {
        earliest = i;
      }
    }
    return this.events.splice(earliest, 1)[0];
  }
}

class Server {
  private line: number[] = [];

  constructor(private sim: Simulator) {}

  arrive() {
    if (this.line.length === 2) {
      totalNumOfLostCustomer++;
      return;
    }
    this.line.push(now);
    if (this.line.length === 1) this.serveCustomer();
  }

  private serveCustomer() {
    totalNumOfServedCustomer++;
    totalWaitingTime += now - this.line[0];
    this.sim.schedule(now + SERVICE_TIME, () => {
      this.line.shift();
      if (this.line.length > 0) this.serveCustomer();
    });
  }
}

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    const server = new Server(sim);
    for (const time of LabOneA.readArrivalTimes(args[0])) {
      sim.schedule(time, () => server.arrive());
    }
    sim.run();
    const served = totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : totalWaitingTime / served;
    console.log(`${averageWait.toFixed(3)} ${served} ${totalNumOfLostCustomer}`);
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

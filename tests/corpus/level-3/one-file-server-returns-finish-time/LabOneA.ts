import assert from 'node:assert';
import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

const CUSTOMER_ARRIVE = 1;
const CUSTOMER_DONE = 2;

class Event {
  constructor(readonly time: number, readonly eventType: number) {}
}

class Server {
  private inShop = 0;
  private timeStartedWaiting = 0;
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;

  // both of these give back when the service they started ends, if they started one
  arrive(time: number): number | undefined {
    switch (this.inShop) {
      case 0:
        this.inShop = 1;
        return this.serveCustomer(time);
      case 1:
        this.inShop = 2;
        this.timeStartedWaiting = time;
        return undefined;
      default:
        this.totalNumOfLostCustomer++;
        return undefined;
    }
  }

  done(time: number): number | undefined {
    assert(this.inShop > 0);
    if (--this.inShop === 0) return undefined;
    this.totalWaitingTime += time - this.timeStartedWaiting;
    return this.serveCustomer(time);
  }

  stats() {
    return {
      wait: this.totalWaitingTime,
      served: this.totalNumOfServedCustomer,
      lost: this.totalNumOfLostCustomer,
    };
  }

  private serveCustomer(time: number) {
    this.totalNumOfServedCustomer++;
    return time + 1;
  }
}

class Simulator {
  private events: Event[] = [];

  schedule(time: number, eventType: number) {
    this.events.push(new Event(time, eventType));
  }

  run(server: Server) {
    while (this.events.length > 0) {
      this.events.sort((a, b) => a.time - b.time);
      const e = this.events.shift()!;
      const end = e.eventType === CUSTOMER_ARRIVE ? server.arrive(e.time) : server.done(e.time);
      if (end !== undefined) this.schedule(end, CUSTOMER_DONE);
    }
  }
}

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    const server = new Server();
    for (const time of LabOneA.readArrivalTimes(args[0])) sim.schedule(time, CUSTOMER_ARRIVE);
    sim.run(server);
    const { wait, served, lost } = server.stats();
    const averageWait = served === 0 ? 0 : wait / served;
    console.log(`${averageWait.toFixed(3)} ${served} ${lost}`);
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

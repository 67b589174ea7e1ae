import { readFileSync } from 'node:fs';

const SERVICE_TIME = 1.0;
let now = 0;
let totalWaitingTime = 0;
let totalNumOfServedCustomer = 0;
let totalNumOfLostCustomer = 0;

class Scheduler {
  private jobs: { at: number; fn: () => void }[] = [];
  add(at: number, fn: () => void) { this.jobs.push({ at, fn }); }
  run() {
    while (this.jobs.length > 0) {
      this.jobs.sort((a, b) => a.at - b.at);
      const job = this.jobs.shift()!;
      now = job.at;
      job.fn();
    }
  }
}

class Server {
  private busy = false;
  private timeStartedWaiting = -1;
  constructor(private scheduler: Scheduler) {}
  arrive() {
    if (!this.busy) this.serve();
    else if (this.timeStartedWaiting < 0) this.timeStartedWaiting = now;
    else totalNumOfLostCustomer++;
  }

  private serve() {
    this.busy = true;
    totalNumOfServedCustomer++;
    this.scheduler.add(now + SERVICE_TIME, () => this.done());
  }

  private done() {
    this.busy = false;
    if (this.timeStartedWaiting >= 0) {
      totalWaitingTime += now - this.timeStartedWaiting;
      this.timeStartedWaiting = -1;
      this.serve();
    }
  }
}

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class LabOneA {
  public static main(args: string[]): void {
    const scheduler = new Scheduler();
    const server = new Server(scheduler);
    for (const t of LabOneA.readArrivalTimes(args[0])) scheduler.add(t, () => server.arrive());
    scheduler.run();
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

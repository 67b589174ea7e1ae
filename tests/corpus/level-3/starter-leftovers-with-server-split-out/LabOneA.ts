import { readFileSync } from 'node:fs';
import { CUSTOMER_ARRIVE, Event } from './Event';
import { Simulator } from './Simulator';

const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    for (const time of LabOneA.readArrivalTimes(args[0])) {
      if (!sim.scheduleEvent(new Event(time, CUSTOMER_ARRIVE))) {
        LabOneA.stop(`Too many arrivals: the most is ${sim.MAX_NUMBER_OF_EVENTS}.`);
      }
    }
    sim.run();
    const served = sim.getServer().getNumServed();
    const averageWait = served === 0 ? 0 : sim.getServer().getTotalWaitingTime() / served;
    console.log(`${averageWait.toFixed(3)} ${served} ${sim.getServer().getNumLost()}`);
  }

  private static readArrivalTimes(file: string | undefined): number[] {
    const times: number[] = [];
    const lines = readFileSync(file ?? 0, 'utf8').split('\n');
    for (let i = 0; i < lines.length; i++) {
      for (const token of lines[i].match(/\S+/g) ?? []) {
        if (!TIME_FORMAT.test(token) || !Number.isFinite(Number(token))) {
          LabOneA.stop(`Line ${i + 1}: ${JSON.stringify(token)} is not an arrival time.`);
        }
        times.push(Number(token));
      }
    }
    return times;
  }

  private static stop(message: string): never {
    console.error(message);
    process.exit(1);
  }
}

LabOneA.main(process.argv.slice(2));

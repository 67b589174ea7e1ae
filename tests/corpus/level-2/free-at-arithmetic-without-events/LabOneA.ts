import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { EventSimulator } from "./EventSimulator";

class LabOneA {
  static async main(args: string[]): Promise<void> {
    const input = args.length ? createReadStream(args[0]) : process.stdin;
    const times: number[] = [];
    for await (const line of createInterface({ input })) {
      times.push(...line.split(/\s+/).filter((w) => w !== "").map(Number));
    }
    const simulator = new EventSimulator(times);
    simulator.simulate();
    console.log(simulator.describe());
  }
}

void LabOneA.main(process.argv.slice(2));

import { Journal } from "./Journal";
import { ArrivalEvent } from "./Event";
import { Server } from "./Server";
import { Simulator } from "./Simulator";
import { createReadStream } from "node:fs";
import * as readline from "node:readline";

class LabOneA {
  static async main(args: string[]): Promise<void> {
    const journal = new Journal();
    const sim = new Simulator(new Server(journal));
    const input = args.length > 0 ? createReadStream(args[0]) : process.stdin;
    for await (const line of readline.createInterface({ input, crlfDelay: Infinity })) {
      for (const word of line.split(/\s+/)) {
        if (word) sim.add(new ArrivalEvent(Number(word)));
      }
    }
    sim.run();
    const output = journal.trace();
    output.push(journal.totals());
    process.stdout.write(output.join("\n") + "\n");
  }
}

LabOneA.main(process.argv.slice(2)).catch(err => {
  console.error(err.message);
  process.exit(1);
});

import * as fs from "fs";
import { Clock } from "./Clock";
import { Simulator } from "./Simulator";

class LabOneA {
  static main() {
    const stream = process.argv[2] ? fs.createReadStream(process.argv[2]) : process.stdin;
    let buffer = "";
    stream.on("data", (chunk: Buffer | string) => (buffer += chunk.toString()));
    stream.on("end", () => {
      const clock = new Clock();
      const sim = new Simulator(clock);
      for (const word of buffer.match(/\S+/g) ?? []) {
        clock.at(Number(word), () => sim.walkIn());
      }
      clock.tickUntilQuiet();
      console.log(sim.stats());
    });
  }
}

LabOneA.main();

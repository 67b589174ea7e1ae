import { readFileSync } from "fs";
import { Simulator } from "./Simulator";

class LabOneA {
  static main(args: string[]) {
    const sim = new Simulator();
    for (const s of readFileSync(args.length ? args[0] : 0, "utf8").split(/\s/)) {
      if (s.length) sim.arrival(Number(s));
    }
    console.log(sim.run().line());
  }
}

LabOneA.main(process.argv.slice(2));

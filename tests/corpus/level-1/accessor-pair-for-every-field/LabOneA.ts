import * as fs from "fs";
import Event from "./Event";
import Simulator from "./Simulator";

class LabOneA {
  static main(args: string[]) {
    const sim = new Simulator();
    const words = fs.readFileSync(args[0] || 0, "utf-8").split(/\s+/);
    for (const w of words) {
      if (w.length > 0) sim.add(new Event(+w, true));
    }
    console.log(sim.run());
  }
}

LabOneA.main(process.argv.slice(2));

import { readFileSync } from "node:fs";
import { Simulator } from "./Simulator";

class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator();
    for (const time of LabOneA.readArrivals(args)) {
      sim.scheduleArrival(time);
    }
    sim.runSimulator();
    sim.printStatistics();
  }

  private static readArrivals(args: string[]): number[] {
    const text = readFileSync(args.length > 0 ? args[0] : 0, "utf8");
    return text.split(/\s+/).filter((t) => t !== "").map(Number);
  }
}

LabOneA.main(process.argv.slice(2));

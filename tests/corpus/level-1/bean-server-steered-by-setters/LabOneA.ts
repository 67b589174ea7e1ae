import { readFileSync } from "fs";
import { Simulator } from "./Simulator";

class LabOneA {
  public static main(args: string[]): void {
    const simulator = new Simulator();
    const data = readFileSync(args.length === 0 ? 0 : args[0], "utf8");
    for (const token of data.trim().split(/\s+/)) {
      simulator.addArrival(Number(token));
    }
    simulator.run();
    console.log(simulator.getResult());
  }
}

LabOneA.main(process.argv.slice(2));

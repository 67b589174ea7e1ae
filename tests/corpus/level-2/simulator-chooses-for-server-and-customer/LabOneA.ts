import { readFileSync } from "fs";
import { Simulator } from "./Simulator";

class LabOneA {
  public static main(): void {
    const [, , file] = process.argv;
    const simulator = new Simulator();
    readFileSync(file ? file : 0, "utf8")
      .trim()
      .split(/\s+/)
      .forEach((token) => simulator.addArrival(Number.parseFloat(token)));
    simulator.run();
    console.log(`${simulator}`);
  }
}

LabOneA.main();

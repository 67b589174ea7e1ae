import { readFileSync } from "node:fs";
import { Arrival } from "./Arrival";
import { Barber } from "./Barber";
import { Day } from "./Day";
import { Ledger } from "./Ledger";

class LabOneA {
  static main(args: string[]): void {
    const day = new Day();
    const ledger = new Ledger();
    const barber = new Barber(day, ledger);
    const text = readFileSync(args[0] ?? 0, "utf8");
    for (const token of text.split(/\s+/).filter((t) => t !== "")) {
      day.plan(new Arrival(Number(token), barber));
    }
    day.run();
    console.log(ledger.toString());
  }
}

LabOneA.main(process.argv.slice(2));

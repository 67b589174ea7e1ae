import { readFileSync } from "node:fs";
import { Future } from "./Future";
import { Moment } from "./Moment";
import { Snapshot } from "./Snapshot";

class LabOneA {
  static main(): void {
    const arrivals = (readFileSync(process.argv[2] ?? 0, "utf8").match(/\S+/g) ?? [])
      .map((word) => Moment.arrival(Number(word)));
    const last = Future.of(arrivals).playOn(Snapshot.opening());
    console.log(last.summary());
  }
}

LabOneA.main();

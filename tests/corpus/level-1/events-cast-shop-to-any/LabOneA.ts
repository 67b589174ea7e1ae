import { readFileSync } from "node:fs";
import { ArriveEvent } from "./Events";
import { Shop } from "./Shop";
import { Simulator } from "./Simulator";

class LabOneA {
  static main(argv: string[]) {
    const shop = new Shop();
    const sim = new Simulator();
    const raw = readFileSync(argv[2] ?? "/dev/stdin", "utf8");
    for (const m of raw.matchAll(/\S+/g)) {
      sim.schedule(new ArriveEvent(Number(m[0])));
    }
    sim.run(shop);
    console.log(shop.report());
  }
}

LabOneA.main(process.argv);

import { readFileSync } from "node:fs";
import { addEvent, takeEvent } from "./events";
import { newShop, onArrive, onDone, summary } from "./shop";

export class LabOneA {
  public static main(): void {
    const shop = newShop();
    readFileSync(process.argv[2] ?? "/dev/stdin", "utf-8")
      .split(/\s+/)
      .filter((s) => s.length > 0)
      .forEach((s) => addEvent(shop, { at: parseFloat(s), kind: "arrive" }));

    for (let e = takeEvent(shop); e; e = takeEvent(shop)) {
      if (e.kind === "arrive") onArrive(shop, e.at);
      else onDone(shop, e.at);
    }
    console.log(summary(shop));
  }
}

LabOneA.main();

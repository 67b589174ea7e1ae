import { readFileSync } from "fs";
import { Shop } from "./Shop";
import { Doorman } from "./Doorman";
import { Clock } from "./Clock";

class LabOneA {
  public static main(args: string[]): void {
    const clock = new Clock();
    const shop = new Shop();
    const doorman = new Doorman(shop, clock);
    for (const s of readFileSync(args[0] ?? 0, "utf8").split(/\s+/)) {
      if (s) clock.at(Number(s), (t) => doorman.greet(t));
    }
    clock.run();
    console.log(shop.toString());
  }
}

LabOneA.main(process.argv.slice(2));

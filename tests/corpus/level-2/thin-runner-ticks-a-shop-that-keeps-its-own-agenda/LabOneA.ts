import { readFileSync } from "node:fs";
import { Shop } from "./Shop";
import { Runner } from "./Runner";

class LabOneA {
  static main(args: string[]): void {
    const shop = new Shop();
    const words = readFileSync(args[0] ?? 0, "utf8").split(/\s+/).filter(Boolean);
    words.forEach((w) => shop.expect(Number(w)));
    new Runner(shop).go();
    console.log(shop.summary());
  }
}

LabOneA.main(process.argv.slice(2));

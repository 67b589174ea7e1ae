import * as fs from "fs";
import { Runner } from "./Runner";
import { Shop } from "./Shop";

class LabOneA {
  static main(args: string[]): void {
    const shop = new Shop();
    for (const line of fs.readFileSync(args[0] ?? 0, "utf8").split("\n")) {
      for (const word of line.trim().split(/\s+/)) {
        if (word !== "") shop.expect(Number(word));
      }
    }
    new Runner(shop).start();
    console.log(shop.result());
  }
}

LabOneA.main(process.argv.slice(2));

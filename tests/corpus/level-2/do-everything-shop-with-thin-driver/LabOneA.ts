import * as fs from "node:fs";
import { EventLoop } from "./EventLoop";
import { Shop } from "./Shop";

class LabOneA {
  static main(): void {
    const source = process.argv.length > 2 ? process.argv[2] : "/dev/stdin";
    const shop = new Shop();
    for (const t of fs.readFileSync(source, "utf8").match(/\S+/g) ?? []) {
      shop.expect(Number(t));
    }
    new EventLoop(shop).run();
    console.log(shop.result());
  }
}

LabOneA.main();

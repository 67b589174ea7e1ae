import * as fs from "fs";
import { CustomerManager } from "./CustomerManager";
import { EventManager } from "./EventManager";
import { SimData } from "./SimData";

class LabOneA {
  static main(args: string[]): void {
    const data = new SimData();
    const tokens = fs.readFileSync(args[0] === undefined ? 0 : args[0], "utf8").split(/\s+/);
    for (let i = 0; i < tokens.length; i++) {
      if (tokens[i] === "") continue;
      EventManager.add(data, parseFloat(tokens[i]), SimData.ARRIVE);
    }
    while (data.events.length > 0) {
      const e = EventManager.next(data);
      if (e.type === SimData.ARRIVE) {
        CustomerManager.arrive(data, e.time);
      } else {
        CustomerManager.done(data, e.time);
      }
    }
    console.log((data.totalWait / data.served).toFixed(3), String(data.served), String(data.lost));
  }
}

LabOneA.main(process.argv.slice(2));

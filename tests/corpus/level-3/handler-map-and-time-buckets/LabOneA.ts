import * as fs from "fs";
import { EventType } from "./EventType";
import { Dispatcher } from "./Dispatcher";
import { Metrics } from "./Metrics";
import { Store } from "./Store";

class LabOneA {
  static main(): void {
    const source = process.argv[2] ? fs.createReadStream(process.argv[2]) : process.stdin;
    let data = "";
    source.on("data", (chunk: Buffer | string) => { data += chunk; });
    source.on("end", () => LabOneA.simulate(data));
  }

  private static simulate(data: string): void {
    const dispatcher = new Dispatcher();
    const metrics = new Metrics();
    new Store(dispatcher, metrics);
    data.split(/\s+/).filter(Boolean).forEach((t) => dispatcher.schedule(EventType.Arrive, parseFloat(t)));
    dispatcher.dispatchAll();
    const average = metrics.get("served") > 0 ? metrics.get("wait") / metrics.get("served") : 0;
    console.log(`${average.toFixed(3)} ${metrics.get("served")} ${metrics.get("lost")}`);
  }
}

LabOneA.main();

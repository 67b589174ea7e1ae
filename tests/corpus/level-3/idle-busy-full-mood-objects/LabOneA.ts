import * as fs from "fs";
import { Cashier } from "./Cashier";
import { Server } from "./Server";
import { Signal } from "./Signal";
import { Totals } from "./Totals";

class LabOneA {
  public static main(args: string[]): void {
    const server = new Server();
    const totals = new Totals();
    const cashier = new Cashier(server, totals);
    for (const time of LabOneA.read(args[0])) {
      server.post(time, Signal.Arrive);
    }
    server.listen(cashier);
    totals.print();
  }

  private static read(path: string | undefined): number[] {
    const text = fs.readFileSync(path === undefined ? "/dev/stdin" : path, { encoding: "utf8" });
    return text.split(/\s+/).filter((s) => s.length > 0).map((s) => parseFloat(s));
  }
}

LabOneA.main(process.argv.slice(2));

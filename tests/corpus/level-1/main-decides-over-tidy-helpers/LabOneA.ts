import { readFileSync } from "fs";
import { Customer } from "./Customer";
import { EventList } from "./EventList";
import { Server } from "./Server";

export default class LabOneA {
  static main(args: string[]): void {
    const list = new EventList();
    const server = new Server();
    let waiting: Customer | null = null;
    let totalWait = 0;
    let served = 0;
    let lost = 0;

    const lines = readFileSync(args[0] ?? process.stdin.fd, "utf8").trim().split(/\s+/);
    lines.forEach((line) => list.add(Number(line), "arrive"));

    while (!list.isEmpty()) {
      const { time, name } = list.removeFirst();
      if (name === "arrive") {
        const customer = new Customer(time);
        if (server.isFree()) {
          list.add(server.serve(customer, time), "done");
          served++;
        } else if (waiting === null) {
          waiting = customer;
          customer.say(time, "waits");
        } else {
          customer.say(time, "leaves");
          lost++;
        }
      } else {
        server.finish(time);
        if (waiting !== null) {
          totalWait += waiting.waitTime(time);
          list.add(server.serve(waiting, time), "done");
          served++;
          waiting = null;
        }
      }
    }
    console.log(`${(totalWait / served).toFixed(3)} ${served} ${lost}`);
  }
}

LabOneA.main(process.argv.slice(2));

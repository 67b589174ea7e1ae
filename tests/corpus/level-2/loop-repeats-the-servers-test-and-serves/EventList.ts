import { Customer } from "./Customer";
import { Server } from "./Server";

type Entry = { readonly time: number; readonly name: string };

export class EventList {
  private entries: Entry[] = [];

  add(time: number, name: string): void {
    this.entries.push({ time, name });
    this.entries.sort((a, b) => a.time - b.time);
  }

  isEmpty(): boolean {
    return this.entries.length === 0;
  }

  removeFirst(): Entry {
    return this.entries.shift()!;
  }

  run(server: Server): void {
    let totalWait = 0;
    while (!this.isEmpty()) {
      const { time, name } = this.removeFirst();
      if (name === "arrive") {
        const customer = new Customer(time);
        server.arrive(customer, time, this);
      } else {
        server.finish(time);
        server.countServed();
        if (server.waiting !== null) {
          totalWait += server.waiting.waitTime(time);
          this.add(server.serve(server.waiting, time), "done");
        }
        server.clearWaiting();
      }
    }
    console.log(`${(totalWait / server.served).toFixed(3)} ${server.served} ${server.lost}`);
  }
}

import { readFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { Customer } from "./Customer";
import { Engine } from "./Engine";
import { Server } from "./Server";
import { world } from "./world";

class LabOneA {
  static async main(): Promise<void> {
    const path = process.argv[2];
    const input = path ? await readFile(path, "utf8") : await text(process.stdin);
    const server = new Server();
    for (const word of input.split(/\s+/).filter((w) => w)) {
      const customer = new Customer(Number(word));
      world.agenda.push({ time: Number(word), action: () => customer.enter(server) });
    }
    new Engine().start();
    console.log(`${(world.waited / world.served).toFixed(3)} ${world.served} ${world.lost}`);
  }
}

LabOneA.main();

import { readFileSync } from "fs";
import { EventList } from "./EventList";
import { Server } from "./Server";

export default class LabOneA {
  static main(args: string[]): void {
    const list = new EventList();
    const server = new Server();

    const lines = readFileSync(args[0] ?? process.stdin.fd, "utf8").trim().split(/\s+/);
    lines.forEach((line) => list.add(Number(line), "arrive"));

    list.run(server);
  }
}

LabOneA.main(process.argv.slice(2));

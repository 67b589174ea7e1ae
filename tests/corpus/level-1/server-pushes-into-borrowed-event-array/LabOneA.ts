import fs from "node:fs";
import { Server } from "./Server";
import { Timeline } from "./Timeline";

class LabOneA {
  static main(): void {
    const words = fs.readFileSync(process.argv[2] || 0).toString().split(/\s+/);
    const timeline = new Timeline(words.filter(Boolean).map(Number));
    const server = new Server();
    timeline.play(server);
    console.log(server.toString());
  }
}

LabOneA.main();

import * as readline from "readline";
import * as fs from "fs";
import { Event, EventType } from "./Event";

// not exported, so no other file can touch these
const events: Event[] = [];
let busy = false;
let waitingSince = -1;
let totalWait = 0;
let served = 0;
let lost = 0;

function schedule(time: number, type: EventType) {
  let i = events.length;
  while (i > 0 && events[i - 1].time > time) i--;
  events.splice(i, 0, new Event(time, type));
}

function serve(time: number) {
  busy = true;
  served++;
  schedule(time + 1, EventType.Done);
}

function run() {
  while (events.length != 0) {
    const e = events.shift()!;
    if (e.type == EventType.Arrive) {
      if (!busy) {
        serve(e.time);
      } else if (waitingSince < 0) {
        waitingSince = e.time;
      } else {
        lost++;
      }
    } else if (waitingSince >= 0) {
      totalWait += e.time - waitingSince;
      waitingSince = -1;
      serve(e.time);
    } else {
      busy = false;
    }
  }
}

class LabOneA {
  static main() {
    const input = process.argv[2] ? fs.createReadStream(process.argv[2]) : process.stdin;
    const rl = readline.createInterface({ input });
    rl.on("line", (line) => {
      for (const word of line.match(/\S+/g) || []) schedule(+word, EventType.Arrive);
    });
    rl.on("close", () => {
      run();
      console.log((totalWait / served).toFixed(3) + " " + served + " " + lost);
    });
  }
}

LabOneA.main();

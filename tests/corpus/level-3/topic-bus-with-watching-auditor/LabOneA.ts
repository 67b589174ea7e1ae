import { createReadStream } from "node:fs";
import { Auditor } from "./Auditor";
import { Bus } from "./Bus";
import { Kiosk } from "./Kiosk";
import { Printer } from "./Printer";

class LabOneA {
  static async main(file?: string): Promise<void> {
    let text = "";
    for await (const chunk of file ? createReadStream(file) : process.stdin) text += chunk;

    const bus = new Bus();
    const auditor = new Auditor();
    new Kiosk(bus, [new Printer(), auditor]).connect();
    for (const word of text.split(/\s+/)) {
      if (word) bus.publishAt(Number(word), "door");
    }
    bus.drain();
    console.log(auditor.findings());
  }
}

LabOneA.main(process.argv[2]);

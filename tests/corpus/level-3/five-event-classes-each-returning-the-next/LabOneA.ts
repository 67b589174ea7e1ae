import * as fs from "fs";
import { Customer } from "./Customer";
import { ArriveEvent } from "./Events";
import { Simulator } from "./Simulator";

class LabOneA {
    static main(args: string[]): void {
        const times = fs.readFileSync(args[0] ?? 0, "utf8").split(/\s+/).filter(s => s !== "").map(Number);
        times.sort((a, b) => a - b);
        const arrivals = times.map((t, i) => new ArriveEvent(t, new Customer(i + 1, t)));
        console.log(new Simulator(arrivals).run().toString());
    }
}

LabOneA.main(process.argv.slice(2));

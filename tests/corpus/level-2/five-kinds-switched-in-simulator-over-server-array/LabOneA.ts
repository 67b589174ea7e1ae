import * as fs from "fs";
import { Simulator } from "./Simulator";

class LabOneA {
    static main(args: string[]): void {
        const times = fs.readFileSync(args[0] ?? 0, "utf8").split(/\s+/).filter(s => s).map(Number);
        console.log(new Simulator(1, times).simulate());
    }
}

LabOneA.main(process.argv.slice(2));

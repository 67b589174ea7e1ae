import * as fs from "fs";
import { Shop } from "./Shop";
import { Simulator } from "./Simulator";

class LabOneA {
    public static main(args: string[]): void {
        const input = args.length > 0 ? fs.readFileSync(args[0], "utf8") : fs.readFileSync(0, "utf8");
        const sim = new Simulator();
        const shop = new Shop();
        for (const s of input.trim().split(/\s+/)) {
            sim.addArrival(parseFloat(s));
        }
        sim.run(shop);
        shop.printStats();
    }
}

LabOneA.main(process.argv.slice(2));

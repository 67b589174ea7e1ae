import * as fs from "fs";
import { Simulator } from "./Simulator";

class LabOneA {
	static main(args: string[]) {
		const fd = args.length == 0 ? 0 : fs.openSync(args[0], "r");
		const sim = new Simulator();
		sim.load(fs.readFileSync(fd).toString().split(/\s+/).filter(x => x != "").map(x => parseFloat(x)));
		sim.run();
		sim.printStats();
	}
}

LabOneA.main(process.argv.slice(2));

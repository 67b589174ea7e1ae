import { readFileSync } from "fs";
import { Chain } from "./Chain";
import { Counter } from "./Counter";
import { Enter } from "./Steps";
import { Tally } from "./Tally";

export class LabOneA {
  public static main(argv: string[]): void {
    const content = readFileSync(argv.length > 2 ? argv[2] : "/dev/stdin", "ascii");
    const chain = new Chain();
    content.split(/\s+/).filter(Boolean).forEach((w) => chain.insert(new Enter(+w)));
    const tally = new Tally();
    chain.unwind(new Counter(), tally);
    process.stdout.write(tally.format() + "\n");
  }
}

LabOneA.main(process.argv);

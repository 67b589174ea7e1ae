import { createReadStream } from "node:fs";
import * as readline from "node:readline";
import { Bank } from "./Bank";

class LabOneA {
  static async main(args: string[]): Promise<void> {
    const bank = new Bank();
    const lines = readline.createInterface({
      input: args.length > 0 ? createReadStream(args[0]) : process.stdin,
      crlfDelay: Infinity,
    });
    for await (const line of lines) {
      for (const field of line.match(/\S+/g) ?? []) bank.book(Number(field));
    }
    bank.open();
    console.log(bank.closingReport());
  }
}

LabOneA.main(process.argv.slice(2));

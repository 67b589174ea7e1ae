import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Agenda {
  private static times: number[] = [];
  private static kinds: string[] = [];
  static put(t: number, k: string): void { Agenda.times.push(t); Agenda.kinds.push(k); }
  static runAll(): void {
    while (Agenda.times.length > 0) {
      const i = Agenda.times.indexOf(Math.min(...Agenda.times));
      const t = Agenda.times.splice(i, 1)[0];
      const k = Agenda.kinds.splice(i, 1)[0];
      if (k == "in") Shop.enter(t); else Shop.exit(t);
    }
  }
}
class Shop {
  private static people = 0;
  private static since = 0;
  private static wait = 0;
  private static served = 0;
  private static lost = 0;
  static enter(t: number): void {
    if (Shop.people == 2) { Shop.lost++; return; }
    Shop.people++;
    if (Shop.people == 1) { Shop.served++; Agenda.put(t + 1, "out"); } else Shop.since = t;
  }
  static exit(t: number): void {
    Shop.people--;
    if (Shop.people == 1) { Shop.served++; Shop.wait += t - Shop.since; Agenda.put(t + 1, "out"); }
  }
  static result(): string { return (Shop.served ? Shop.wait / Shop.served : 0).toFixed(3) + " " + Shop.served + " " + Shop.lost; }
}

class LabOneA {
  /**
   * Reads arrival times from the file named by the first argument, or else
   * from standard input, simulates them, and prints the average wait, the
   * number of customers served and the number lost.
   */
  public static main(args: string[]): void {
    for (const t of LabOneA.readArrivalTimes(args[0])) Agenda.put(t, "in");
    Agenda.runAll();
    console.log(Shop.result());
  }

  /** Returns the times in the input, or stops at the first thing that is not one. */
  private static readArrivalTimes(file: string | undefined): number[] {
    const times: number[] = [];
    const lines = LabOneA.readInput(file).split('\n');
    for (let i = 0; i < lines.length; i++) {
      for (const token of lines[i].match(/\S+/g) ?? []) {
        if (!TIME_FORMAT.test(token) || !Number.isFinite(Number(token))) {
          LabOneA.stop(`Line ${i + 1}: ${JSON.stringify(token)} is not an arrival time. ` +
            'Write a number that is 0 or more, such as 0.5.');
        }
        times.push(Number(token));
      }
    }
    return times;
  }

  /** Returns the text of the file, or of standard input (0) if there is none. */
  private static readInput(file: string | undefined): string {
    try {
      return readFileSync(file ?? 0, 'utf8');
    } catch (error) {
      LabOneA.stop(`Cannot read ${file ?? 'standard input'}: ${(error as Error).message}`);
    }
  }

  /** Ends the program with a message and no result. */
  private static stop(message: string): never {
    console.error(message);
    process.exit(1);
  }
}

LabOneA.main(process.argv.slice(2));

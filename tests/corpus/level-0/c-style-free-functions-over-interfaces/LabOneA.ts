import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

interface Ev { at: number; tag: 'A' | 'D' }
interface World { agenda: Ev[]; inShop: number[]; waits: number[]; lost: number }
function world_new(): World { return { agenda: [], inShop: [], waits: [], lost: 0 }; }
function world_add(w: World, e: Ev): void {
  let i = w.agenda.length;
  while (i > 0 && w.agenda[i - 1].at > e.at) i--;
  w.agenda.splice(i, 0, e);
}
function start_head(w: World, now: number): void {
  w.waits.push(now - w.inShop[0]);
  world_add(w, { at: now + 1, tag: 'D' });
}
function world_run(w: World): void {
  for (let e = w.agenda.shift(); e; e = w.agenda.shift()) {
    if (e.tag === 'D') {
      w.inShop.shift();
      if (w.inShop.length) start_head(w, e.at);
    } else if (w.inShop.length === 2) {
      w.lost++;
    } else if (w.inShop.push(e.at) === 1) {
      start_head(w, e.at);
    }
  }
}

class LabOneA {
  /**
   * Reads arrival times from the file named by the first argument, or else
   * from standard input, simulates them, and prints the average wait, the
   * number of customers served and the number lost.
   */
  public static main(args: string[]): void {
    const w = world_new();
    LabOneA.readArrivalTimes(args[0]).forEach(at => world_add(w, { at, tag: 'A' }));
    world_run(w);
    const sum = w.waits.reduce((a, b) => a + b, 0);
    console.log((sum / Math.max(1, w.waits.length)).toFixed(3), String(w.waits.length), String(w.lost));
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

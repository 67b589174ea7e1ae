import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { Server } from './Server';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Happening {
  public when = 0;
  public arrival = true;
}

class Shop {
  public agenda: Happening[] = [];
  public server?: Server;
  public occupied = false;
  public seatTakenAt = -1;
  public waited = 0;
  public happy = 0;
  public unhappy = 0;
}

class LabOneA {
  public static main(args: string[]): void {
    const shop = new Shop();
    for (const time of LabOneA.readArrivalTimes(args[0])) {
      LabOneA.plan(shop, time, true);
    }
    while (shop.agenda.length > 0) {
      LabOneA.act(shop, LabOneA.earliest(shop));
    }
    const avg = shop.happy === 0 ? 0 : shop.waited / shop.happy;
    console.log(`${avg.toFixed(3)} ${shop.happy} ${shop.unhappy}`);
  }

  private static plan(shop: Shop, when: number, arrival: boolean): void {
    const h = new Happening();
    h.when = when;
    h.arrival = arrival;
    shop.agenda.push(h);
  }

  private static earliest(shop: Shop): Happening {
    let best = 0;
    for (let i = 1; i < shop.agenda.length; i++) {
      if (shop.agenda[i].when < shop.agenda[best].when) best = i;
    }
    return shop.agenda.splice(best, 1)[0];
  }

  private static act(shop: Shop, h: Happening): void {
    if (h.arrival) {
      if (!shop.occupied) LabOneA.begin(shop, h.when);
      else if (shop.seatTakenAt < 0) shop.seatTakenAt = h.when;
      else shop.unhappy++;
      return;
    }
    shop.occupied = false;
    if (shop.seatTakenAt >= 0) {
      shop.waited += h.when - shop.seatTakenAt;
      shop.seatTakenAt = -1;
      LabOneA.begin(shop, h.when);
    }
  }

  private static begin(shop: Shop, when: number): void {
    assert(!shop.occupied);
    shop.occupied = true;
    shop.happy++;
    LabOneA.plan(shop, when + 1, false);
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

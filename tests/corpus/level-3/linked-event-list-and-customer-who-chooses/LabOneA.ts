import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Link {
  next: Link | null = null;
  constructor(readonly event: Happening) {}
}
interface Happening { when(): number; happen(d: Diary): void }
class Diary {
  private first: Link | null = null;
  write(h: Happening): void {
    const link = new Link(h);
    let prev: Link | null = null;
    let cur = this.first;
    while (cur !== null && cur.event.when() <= h.when()) { prev = cur; cur = cur.next; }
    link.next = cur;
    if (prev === null) this.first = link; else prev.next = link;
  }
  run(): void {
    while (this.first !== null) {
      const h = this.first.event;
      this.first = this.first.next;
      h.happen(this);
    }
  }
}
class Customer implements Happening {
  constructor(private at: number, private barber: Barber, private book: Book) {}
  when() { return this.at; }
  happen(d: Diary) {
    if (this.barber.isFree()) this.barber.cut(this, this.at, d);
    else if (this.barber.chairIsFree()) this.barber.seat(this);
    else this.book.walkedOut();
  }
  myTurn(t: number) { this.book.gotServed(t - this.at); }
}
class Barber implements Happening {
  private until = 0;
  private working = false;
  private chair: Customer | null = null;
  isFree() { return !this.working; }
  chairIsFree() { return this.chair === null; }
  seat(c: Customer) { this.chair = c; }
  cut(c: Customer, t: number, d: Diary) { this.working = true; this.until = t + 1; c.myTurn(t); d.write(this); }
  when() { return this.until; }
  happen(d: Diary) {
    this.working = false;
    if (this.chair !== null) { const c = this.chair; this.chair = null; this.cut(c, this.until, d); }
  }
}
class Book {
  private a = 0;
  private b = 0;
  private c = 0;
  gotServed(w: number) { this.a += w; this.b++; }
  walkedOut() { this.c++; }
  show() { console.log('%s %d %d', (this.b ? this.a / this.b : 0).toFixed(3), this.b, this.c); }
}

class LabOneA {
  /**
   * Reads arrival times from the file named by the first argument, or else
   * from standard input, simulates them, and prints the average wait, the
   * number of customers served and the number lost.
   */
  public static main(args: string[]): void {
    const diary = new Diary();
    const barber = new Barber();
    const book = new Book();
    for (const t of LabOneA.readArrivalTimes(args[0])) diary.write(new Customer(t, barber, book));
    diary.run();
    book.show();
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

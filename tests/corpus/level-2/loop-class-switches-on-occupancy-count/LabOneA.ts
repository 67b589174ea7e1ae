import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Node2 {
  next: Node2 | null = null;
  constructor(readonly time: number, readonly type: string) {}
}
class SortedList {
  private head: Node2 | null = null;
  insert(time: number, type: string): void {
    const n = new Node2(time, type);
    if (this.head == null || time < this.head.time) { n.next = this.head; this.head = n; return; }
    let p = this.head;
    while (p.next != null && p.next.time <= time) p = p.next;
    n.next = p.next;
    p.next = n;
  }
  poll(): Node2 | null { const h = this.head; if (h != null) this.head = h.next; return h; }
}
class Room {
  private people: number[] = [];
  private wait = 0;
  private served = 0;
  private lost = 0;
  headcount(): number { return this.people.length; }
  letIn(t: number): void { this.people.push(t); }
  letOut(): void { this.people.shift(); }
  serveFirst(t: number): void { this.served++; this.wait += t - this.people[0]; }
  turnAway(): void { this.lost++; }
  toString(): string { return (this.wait / Math.max(this.served, 1)).toFixed(3) + ' ' + this.served + ' ' + this.lost; }
}
class Manager {
  constructor(private list: SortedList, private room: Room) {}
  work(): void {
    let n: Node2 | null;
    while ((n = this.list.poll()) != null) {
      if (n.type == 'done') {
        this.room.letOut();
        if (this.room.headcount() > 0) { this.room.serveFirst(n.time); this.list.insert(n.time + 1, 'done'); }
      } else {
        switch (this.room.headcount()) {
          case 0: this.room.letIn(n.time); this.room.serveFirst(n.time); this.list.insert(n.time + 1, 'done'); break;
          case 1: this.room.letIn(n.time); break;
          default: this.room.turnAway();
        }
      }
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
    const list = new SortedList();
    const room = new Room();
    for (const t of LabOneA.readArrivalTimes(args[0])) list.insert(t, 'arrive');
    new Manager(list, room).work();
    console.log(room.toString());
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

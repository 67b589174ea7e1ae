import { CalendarDay } from './CalendarDay';
import { CalendarEntry, Direction, SortedEntry } from './CalendarEntry';
import { Inbox } from './Inbox';
import { Note } from './Note';
import { Ruler } from './Ruler';

/** A stretch of time, cut into slots. Each holds an inbox, a day, a finer page or nothing. */
export class CalendarPage<W, E> implements SortedEntry<W, E> {
  /** A day of this many notes still fits in the processor's cache. */
  private static readonly MOST_IN_A_DAY = 4096;

  private readonly entries: (CalendarEntry<W, E> | undefined)[];
  private slotsInUse = 0;

  /** No slot before this one is in use. */
  private front: number;

  /** How many more notes must come to pay for the making of this page. */
  private owed = 0;

  public constructor(private readonly ruler: Ruler, notes: readonly Note<W, E>[]) {
    this.entries = new Array(ruler.slots);
    this.front = ruler.slots - 1;
    for (const note of notes) {
      this.add(note);
    }
    this.owed = notes.length >> 1;
  }

  public static isWorthMakingFor(notes: readonly unknown[]): boolean {
    return notes.length > CalendarPage.MOST_IN_A_DAY;
  }

  public isEmpty(): boolean {
    return this.slotsInUse === 0;
  }

  public add(note: Note<W, E>): this {
    const slot = this.ruler.slotOf(note);
    this.entries[slot] = (this.entries[slot] ?? this.open(slot)).add(note);
    this.owed--;
    return this;
  }

  /**
   * A page with one slot left only makes look-ups longer, so it gives way to that slot's
   * entry. It must be paid for first, because the next insert may call for it again.
   */
  public remove(note: Note<W, E>): CalendarEntry<W, E> {
    const slot = this.ruler.slotOf(note);
    const entry = this.entries[slot]!.remove(note);
    this.entries[slot] = entry;
    if (entry.isEmpty()) {
      this.entries[slot] = undefined;
      this.slotsInUse--;
    }
    const needless = this.isEmpty() || (this.slotsInUse === 1 && this.owed <= 0);
    return needless ? this.entries.find((left) => left !== undefined) ?? new Inbox() : this;
  }

  public sorted(): this {
    return this;
  }

  public firstDay(): CalendarDay<W, E> {
    while (this.entries[this.front] === undefined) {
      this.front++;
    }
    return this.sortedAt(this.front).firstDay();
  }

  public lastDay(): CalendarDay<W, E> {
    return this.nearestDay(this.entries.length - 1, -1)!;
  }

  public dayOf(note: Note<W, E>): CalendarDay<W, E> {
    return this.sortedAt(this.ruler.slotOf(note)).dayOf(note);
  }

  public dayBeside(note: Note<W, E>, direction: Direction): CalendarDay<W, E> | null {
    const slot = this.ruler.slotOf(note);
    return this.sortedAt(slot).dayBeside(note, direction) ??
      this.nearestDay(slot + direction, direction);
  }

  private nearestDay(from: number, direction: Direction): CalendarDay<W, E> | null {
    for (let slot = from; slot >= 0 && slot < this.entries.length; slot += direction) {
      if (this.entries[slot] !== undefined) {
        return direction === 1 ? this.sortedAt(slot).firstDay() : this.sortedAt(slot).lastDay();
      }
    }
    return null;
  }

  private sortedAt(slot: number): SortedEntry<W, E> {
    const sorted = this.entries[slot]!.sorted(this.ruler);
    this.entries[slot] = sorted;
    return sorted;
  }

  /** A slot at the front is about to be read, so it starts as a day. */
  private open(slot: number): CalendarEntry<W, E> {
    this.slotsInUse++;
    this.front = Math.min(this.front, slot);
    return slot === this.front ? new CalendarDay() : new Inbox();
  }
}

import { CalendarDay } from './CalendarDay';
import { Note } from './Note';

type Entry<W, E> = CalendarDay<W, E> | CalendarPage<W, E>;

/**
 * A span of time, cut into equal slots. A slot holds a day or, where that grew
 * crowded, a finer page. Earlier times go to the first slot and later ones to
 * the last, so a page can take any note.
 */
export class CalendarPage<W, E> {
  /** One for each bit of `slotsInUse`, but for the sign. */
  private static readonly MOST_SLOTS = 31;
  private static readonly NOTES_PER_SLOT = 12;

  /** A page that continues another spans this many times more, which keeps their chain short. */
  private static readonly GROWTH = 4;

  private readonly entries: (Entry<W, E> | undefined)[];
  private readonly slotsPerUnit: number;
  private slotsInUse = 0;
  private parent: CalendarPage<W, E> | null = null;
  private slotInParent = 0;

  public constructor(private readonly start: number, private readonly span: number, slots: number) {
    this.entries = new Array(slots);
    this.slotsPerUnit = slots / span;
  }

  public isEmpty(): boolean {
    return this.slotsInUse === 0;
  }

  /** The day on which a note falls, on this page or a finer one. It is made if need be. */
  public dayFor(note: Note<W, E>): CalendarDay<W, E> {
    let page: CalendarPage<W, E> = this;
    for (;;) {
      const slot = page.slotOf(note.when);
      const entry = page.entries[slot] ?? page.put(slot, new CalendarDay(page, slot));
      if (entry instanceof CalendarDay) {
        return entry;
      }
      page = entry;
    }
  }

  public firstDay(): CalendarDay<W, E> | null {
    return this.firstDayAmong(this.slotsInUse);
  }

  public lastDay(): CalendarDay<W, E> | null {
    return this.lastDayAmong(this.slotsInUse);
  }

  public firstDayAfter(slot: number): CalendarDay<W, E> | null {
    return this.firstDayAmong(this.slotsInUse & (-2 << slot)) ??
      this.parent?.firstDayAfter(this.slotInParent) ?? null;
  }

  public lastDayBefore(slot: number): CalendarDay<W, E> | null {
    return this.lastDayAmong(this.slotsInUse & ~(-1 << slot)) ??
      this.parent?.lastDayBefore(this.slotInParent) ?? null;
  }

  public clear(slot: number): void {
    this.entries[slot] = undefined;
    this.slotsInUse &= ~(1 << slot);
    this.dropOutIfNeedless();
  }

  /** Puts a finer page in the slot, for that many notes between those times, and returns it. */
  public divide(slot: number, from: number, to: number, notes: number): CalendarPage<W, E> {
    const slots = Math.min(Math.ceil(notes / CalendarPage.NOTES_PER_SLOT), CalendarPage.MOST_SLOTS);
    const overflows = from < this.start || to > this.start + this.span;
    const continuesThisPage = overflows && this.slotsInUse !== 1 << slot;
    const leastSpan = continuesThisPage ? this.span * CalendarPage.GROWTH : 0;
    const span = Math.min(Math.max(to - from, leastSpan), Number.MAX_VALUE);
    const start = slot === 0 && span > to - from ? to - span : from;
    const finer = new CalendarPage<W, E>(start, span, slots);
    this.put(slot, finer);
    this.dropOutIfNeedless();
    return finer;
  }

  private slotOf(time: number): number {
    const slot = (time - this.start) * this.slotsPerUnit;
    const last = this.entries.length - 1;
    return slot >= last ? last : slot > 0 ? slot | 0 : 0;
  }

  private put(slot: number, entry: Entry<W, E>): Entry<W, E> {
    this.entries[slot] = entry;
    this.slotsInUse |= 1 << slot;
    if (entry instanceof CalendarPage) {
      entry.parent = this;
      entry.slotInParent = slot;
    }
    return entry;
  }

  /** A page that is empty, or holds nothing but a finer page, only makes look-ups longer. */
  private dropOutIfNeedless(): void {
    if (this.isEmpty()) {
      this.parent?.clear(this.slotInParent);
      return;
    }
    const slot = CalendarPage.highestBit(this.slotsInUse);
    const entry = this.entries[slot];
    if (this.slotsInUse === 1 << slot && entry instanceof CalendarPage) {
      this.parent?.put(this.slotInParent, entry);
    }
  }

  private firstDayAmong(slots: number): CalendarDay<W, E> | null {
    // In two's complement, x & -x keeps only the lowest bit of x.
    const entry = slots === 0 ? null : this.entries[CalendarPage.highestBit(slots & -slots)]!;
    return entry instanceof CalendarPage ? entry.firstDay() : entry;
  }

  private lastDayAmong(slots: number): CalendarDay<W, E> | null {
    const entry = slots === 0 ? null : this.entries[CalendarPage.highestBit(slots)]!;
    return entry instanceof CalendarPage ? entry.lastDay() : entry;
  }

  private static highestBit(bits: number): number {
    return 31 - Math.clz32(bits);
  }
}

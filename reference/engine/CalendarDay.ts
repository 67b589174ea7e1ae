import { CalendarEntry, SortedEntry } from './CalendarEntry';
import { Inbox } from './Inbox';
import { Note } from './Note';
import { NoteRing } from './NoteRing';
import { Ruler } from './Ruler';

/**
 * The notes of one stretch of time, in order. The note that last fell in each slot of
 * a ruler is a bookmark, from which the next insert has only a step or two to walk.
 */
export class CalendarDay<W, E> extends NoteRing<W, E> implements SortedEntry<W, E> {
  /** The ruler is this many times as long as the notes need, to leave room for later ones. */
  private static readonly ROOM = 3;

  /** An insert that takes more steps than this runs up a debt, and a shorter one pays some off. */
  private static readonly FREE_STEPS = 12;
  private static readonly DEBT_IGNORED = 96;

  private readonly bookmarks: (Note<W, E> | undefined)[];
  private debt = 0;
  private added = 0;
  private prefetched = 0;

  /** Of all the notes that the day has ever held. */
  private earliest = Infinity;
  private latest = -Infinity;

  public constructor(private readonly ruler = new Ruler(0, 1, 1), private readonly madeFor = 0) {
    super();
    this.bookmarks = new Array(ruler.slots);
  }

  /** Null if the notes are too bunched for bookmarks to help. Ties alone never are. */
  public static of<W, E>(notes: readonly Note<W, E>[], times: Ruler): CalendarDay<W, E> | null {
    const { start, end } = times;
    const slots = start < end ? CalendarDay.ROOM * notes.length : 1;
    const ruler = new Ruler(start, start + CalendarDay.ROOM * (end - start), slots);
    const day = new CalendarDay<W, E>(ruler, notes.length);
    day.prefetch(notes);
    for (const note of new Ruler(start, end, slots).inSlotOrder(notes)) {
      day.insert(note);
      if (day.isSlow()) {
        return null;
      }
    }
    return day;
  }

  /** Days never overlap, so a time between two that this day has held belongs to no other. */
  public covers(note: Note<W, E>): boolean {
    return note.when >= this.earliest && note.when <= this.latest;
  }

  public startsAfter(note: Note<W, E>): boolean {
    return note.when < this.earliest;
  }

  /** Whether long walks have by now cost about as much as sorting the day did. */
  public isSlow(): boolean {
    return this.debt > this.madeFor + CalendarDay.DEBT_IGNORED;
  }

  /** A day that turns slow after long use needs fresh bookmarks. One that does so soon is split. */
  public add(note: Note<W, E>): CalendarEntry<W, E> {
    this.insert(note);
    return this.isSlow() ? new Inbox(this.takeAll(), this.added < 1.5 * this.madeFor) : this;
  }

  public insert(note: Note<W, E>): void {
    const time = note.when;
    const slot = this.ruler.slotOf(note);
    const last = this.dummy.previous();
    if (time < last.when && time >= this.dummy.next().when) {
      this.insertFromBookmark(note, slot);
    } else {
      note.linkAfter(time < last.when ? this.dummy : last);
      this.earliest = time < this.earliest ? time : this.earliest;
      this.latest = time > this.latest ? time : this.latest;
    }
    this.bookmarks[slot] = note;
    this.added++;
  }

  public remove(note: Note<W, E>): this {
    note.unlink();
    return this;
  }

  public sorted(): this {
    return this;
  }

  public firstDay(): this {
    return this;
  }

  public lastDay(): this {
    return this;
  }

  public dayOf(): this {
    return this;
  }

  public dayBeside(): null {
    return null;
  }

  /** The last slot has no end, so the last note is a better start there than its bookmark. */
  private insertFromBookmark(note: Note<W, E>, slot: number): void {
    const lastSlot = this.bookmarks.length - 1;
    let marked = slot;
    while (marked < lastSlot && !this.holds(this.bookmarks[marked])) {
      marked++;
    }
    const start = marked < lastSlot ? this.bookmarks[marked]! : this.dummy.previous();
    const steps = marked - slot + this.insertInOrder(note, start);
    this.debt = Math.max(this.debt + steps - CalendarDay.FREE_STEPS, 0);
  }

  /** A bookmark may since have been removed, or moved to another day. */
  private holds(note: Note<W, E> | undefined): boolean {
    return note !== undefined && note.isLinked() && this.covers(note);
  }

  /**
   * Brings each `who` into the cache. The processor fetches many at once in this loop, but
   * would wait for each when its turn came. Keeping a count stops the loop being optimised away.
   */
  private prefetch(notes: readonly Note<W, E>[]): void {
    for (const { who } of notes) {
      this.prefetched += typeof who === 'object' ? 1 : 0;
    }
  }
}

import { CalendarDay } from './CalendarDay';
import { CalendarEntry, SortedEntry } from './CalendarEntry';
import { CalendarPage } from './CalendarPage';
import { Note } from './Note';
import { Ruler } from './Ruler';

/** Notes in the order in which they came, until their order in time is needed. */
export class Inbox<W, E> implements CalendarEntry<W, E> {
  /** Closing a handful of gaps is not worth a pass over the notes. */
  private static readonly GAPS_IGNORED = 32;

  /** A note that is removed leaves a gap. */
  private places: (Note<W, E> | null)[] = [];
  private gaps = 0;

  public constructor(notes: readonly Note<W, E>[] = [], private readonly mustSplit = false) {
    notes.forEach((note) => this.add(note));
  }

  public isEmpty(): boolean {
    return this.gaps === this.places.length;
  }

  public add(note: Note<W, E>): this {
    note.enterInbox(this.places.length);
    this.places.push(note);
    return this;
  }

  public remove(note: Note<W, E>): this {
    this.places[note.leaveInbox()] = null;
    this.gaps++;
    // Without this, a timer that is set and cancelled again and again would fill memory with gaps.
    if (this.gaps > this.places.length / 2 + Inbox.GAPS_IGNORED) {
      this.takeAll().forEach((kept) => this.add(kept));
    }
    return this;
  }

  /** The notes make a day if they can, and otherwise a page. */
  public sorted(outer?: Ruler): SortedEntry<W, E> {
    const notes = this.takeAll();
    const times = Ruler.across(notes);
    const wantsPage = this.mustSplit || CalendarPage.isWorthMakingFor(notes);
    // No page can part notes that are all tied.
    const day = wantsPage && times.start < times.end ? null : CalendarDay.of(notes, times);
    const sorted = day ?? new CalendarPage(outer?.continuedBy(times) ?? times, notes);
    // An old array that is merely dropped keeps its notes alive until a full garbage collection.
    notes.fill(null!);
    return sorted;
  }

  private takeAll(): Note<W, E>[] {
    const notes = this.gaps === 0 ? this.places : this.places.filter((note) => note !== null);
    this.places = [];
    this.gaps = 0;
    return notes as Note<W, E>[];
  }
}

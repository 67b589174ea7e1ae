import { CalendarDay } from './CalendarDay';
import { CalendarPage } from './CalendarPage';
import { EventList } from './EventList';
import { EventNote } from './EventNote';
import { Note } from './Note';
import { NoteRing } from './NoteRing';

/**
 * The fast list. An insert only drops the note into the inbox of its day. A day
 * is sorted when somebody needs its order, and split first if it is crowded, so
 * the calendar fits itself to any spread of times.
 */
export class CalendarEventList<W, E> extends EventList<W, E> {
  /** All of time is one day on this page, until that day is split. */
  private readonly cover = new CalendarPage<W, E>(0, Infinity, 1);

  /** The first day, remembered because a simulation asks for it at every step. */
  private today: CalendarDay<W, E> | null = null;

  public override firstNote(): EventNote<W, E> | null {
    return this.firstRing()?.first() ?? null;
  }

  public override lastNote(): EventNote<W, E> | null {
    return this.sortedRing(() => this.cover.lastDay())?.last() ?? null;
  }

  public override removeFirst(): EventNote<W, E> | null {
    const first = this.firstRing()?.first() ?? null;
    if (first !== null) {
      this.today!.remove(first);
    }
    return first;
  }

  public override isEmpty(): boolean {
    return this.cover.isEmpty();
  }

  protected override add(note: Note<W, E>): void {
    const day = this.cover.dayFor(note);
    if (day.size() === 0) {
      // A new day may lie before the one remembered.
      this.today = null;
    }
    day.add(note);
  }

  protected override takeOut(note: Note<W, E>): void {
    this.cover.dayFor(note).remove(note);
  }

  protected override after(note: Note<W, E>): Note<W, E> | null {
    return this.ringOf(note).after(note) ??
      this.sortedRing(() => this.cover.dayFor(note).nextDay())?.first() ?? null;
  }

  protected override before(note: Note<W, E>): Note<W, E> | null {
    return this.ringOf(note).before(note) ??
      this.sortedRing(() => this.cover.dayFor(note).previousDay())?.last() ?? null;
  }

  protected override ringOf(note: Note<W, E>): NoteRing<W, E> {
    return this.sortedRing(() => this.cover.dayFor(note))!;
  }

  private firstRing(): NoteRing<W, E> | null {
    const ring = this.today?.sorted();
    return ring && ring.size() > 0 ? ring : this.findFirstRing();
  }

  private findFirstRing(): NoteRing<W, E> | null {
    const ring = this.sortedRing(() => this.cover.firstDay());
    this.today = this.cover.firstDay();
    return ring;
  }

  /** Sorts the day that `find` gives, and looks again whenever a day splits instead. */
  private sortedRing(find: () => CalendarDay<W, E> | null): NoteRing<W, E> | null {
    for (let day = find(); day !== null; day = find()) {
      const ring = day.sorted();
      if (ring !== null) {
        return ring;
      }
    }
    return null;
  }
}

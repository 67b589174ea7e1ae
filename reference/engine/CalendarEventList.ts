import { CalendarDay } from './CalendarDay';
import { CalendarEntry, SortedEntry } from './CalendarEntry';
import { EventList } from './EventList';
import { EventNote } from './EventNote';
import { Inbox } from './Inbox';
import { Note } from './Note';
import { NoteRing } from './NoteRing';

/**
 * The fast list. A short one is a single day, with bookmarks. A long one is cut into
 * pages, whose notes are sorted a day at a time, when somebody needs their order.
 */
export class CalendarEventList<W, E> extends EventList<W, E> {
  private allTime: CalendarEntry<W, E> = new Inbox();

  /**
   * The first day, or null until it is found again. Remembered because a simulation needs it at
   * every step, and made at the start so that notes which come in order are never sorted.
   */
  private today: CalendarDay<W, E> | null = this.sorted().firstDay();

  public override firstNote(): Note<W, E> | null {
    this.today ??= this.sorted().firstDay();
    return this.today.first();
  }

  public override lastNote(): EventNote<W, E> | null {
    return this.sorted().lastDay().last();
  }

  public override removeFirst(): EventNote<W, E> | null {
    const first = this.firstNote();
    if (first !== null) {
      this.takeOut(first);
    }
    return first;
  }

  public override isEmpty(): boolean {
    return this.allTime.isEmpty();
  }

  protected override add(note: Note<W, E>): void {
    const today = this.today;
    if (today !== null && today.covers(note) && !today.isSlow()) {
      today.insert(note);
      return;
    }
    this.allTime = this.allTime.add(note);
    // A slow day is replaced, and an earlier note may have opened an earlier day.
    if (today !== null && (today.isSlow() || today.startsAfter(note))) {
      this.today = null;
    }
  }

  protected override takeOut(note: Note<W, E>): void {
    if (note.hasNeighbour()) {
      note.unlink();
    } else {
      this.allTime = this.allTime.remove(note);
      this.today = null;
    }
  }

  protected override after(note: Note<W, E>): Note<W, E> | null {
    return this.ringOf(note).after(note) ?? this.sorted().dayBeside(note, 1)?.first() ?? null;
  }

  protected override before(note: Note<W, E>): Note<W, E> | null {
    return this.ringOf(note).before(note) ?? this.sorted().dayBeside(note, -1)?.last() ?? null;
  }

  protected override ringOf(note: Note<W, E>): NoteRing<W, E> {
    return this.sorted().dayOf(note);
  }

  private sorted(): SortedEntry<W, E> {
    const sorted = this.allTime.sorted();
    this.allTime = sorted;
    return sorted;
  }
}

import type { CalendarPage } from './CalendarPage';
import { Inbox } from './Inbox';
import { Note } from './Note';
import { NoteRing } from './NoteRing';

/** The notes of one stretch of time. New ones wait in an inbox until their order is needed. */
export class CalendarDay<W, E> {
  /** Up to here, sorting by insertion is faster than splitting the day. */
  private static readonly MOST_TO_SORT = 48;

  private readonly ring = new NoteRing<W, E>();
  private readonly inbox = new Inbox<W, E>();

  public constructor(
    private readonly page: CalendarPage<W, E>,
    private readonly slot: number,
  ) {}

  public size(): number {
    return this.ring.size() + this.inbox.size();
  }

  /** A short day that is in order already is kept so, because it is about to be read again. */
  public add(note: Note<W, E>): void {
    const inOrder = this.ring.size();
    if (inOrder > 0 && inOrder < CalendarDay.MOST_TO_SORT && this.inbox.size() === 0) {
      this.ring.insertInOrder(note);
    } else {
      this.inbox.add(note);
    }
  }

  public remove(note: Note<W, E>): void {
    if (note.isLinked()) {
      this.ring.remove(note);
    } else {
      this.inbox.remove(note);
    }
    if (this.size() === 0) {
      this.page.clear(this.slot);
    }
  }

  /** The day's notes in order; or null if it was too crowded, and a finer page took its place. */
  public sorted(): NoteRing<W, E> | null {
    return this.inbox.size() === 0 ? this.ring : this.emptyInbox();
  }

  public nextDay(): CalendarDay<W, E> | null {
    return this.page.firstDayAfter(this.slot);
  }

  public previousDay(): CalendarDay<W, E> | null {
    return this.page.lastDayBefore(this.slot);
  }

  private emptyInbox(): NoteRing<W, E> | null {
    const size = this.size();
    const newcomers = this.inbox.takeAll();
    const finer = size > CalendarDay.MOST_TO_SORT ? this.finerPage(newcomers, size) : null;
    if (finer === null) {
      for (const note of newcomers) {
        this.ring.insertInOrder(note);
      }
    } else {
      this.moveTo(finer, newcomers);
    }
    // An old array that is merely dropped keeps its notes alive until a full garbage collection.
    newcomers.fill(null!);
    return finer === null ? this.ring : null;
  }

  /** The ring's notes move first because they came first, which keeps ties in order. */
  private moveTo(finer: CalendarPage<W, E>, newcomers: readonly Note<W, E>[]): void {
    for (let note = this.ring.first(); note !== null; note = this.ring.first()) {
      this.ring.remove(note);
      finer.dayFor(note).add(note);
    }
    for (const note of newcomers) {
      finer.dayFor(note).add(note);
    }
  }

  /** Null if all the notes are tied: no page can part them, and they are in order as they are. */
  private finerPage(newcomers: readonly Note<W, E>[], size: number): CalendarPage<W, E> | null {
    let earliest = this.ring.first()?.when ?? Infinity;
    let latest = this.ring.last()?.when ?? -Infinity;
    for (const note of newcomers) {
      earliest = note.when < earliest ? note.when : earliest;
      latest = note.when > latest ? note.when : latest;
    }
    return earliest === latest ? null : this.page.divide(this.slot, earliest, latest, size);
  }
}

import { EventNote } from './EventNote';
import { ItemNotScheduledError } from './ItemNotScheduledError';
import { Note } from './Note';
import { NoteRing } from './NoteRing';

/**
 * Notes in time order, after the event list of the DESMO-J framework. This
 * class holds the contract; a subclass chooses how the notes are stored.
 */
export abstract class EventList<W, E> {
  public constructor(
    private readonly currentTime: () => number = () => 0,
    private readonly warn: (message: string) => void = console.warn,
  ) {}

  /** A new note, not yet scheduled. */
  public createEventNote(who: W, what: E, when: number): EventNote<W, E> {
    if (!Number.isFinite(when)) {
      throw new RangeError(`A note's time must be finite, not ${when}.`);
    }
    return new Note(this, who, what, when);
  }

  /** In time order, behind every note of the same time. */
  public insert(note: EventNote<W, E>): void {
    this.add(this.unscheduled(note));
  }

  /** At the front, at the current time (or at the first note's, if that is overdue). */
  public insertAsFirst(note: EventNote<W, E>): void {
    const first = this.firstNote();
    const now = this.currentTime();
    if (first !== null && first.when <= now) {
      this.insertBefore(first, note);
    } else {
      this.unscheduled(note).moveTo(now);
      this.insert(note);
    }
  }

  /** At the back, at the last note's time. In an empty list the note keeps its own. */
  public insertAsLast(note: EventNote<W, E>): void {
    this.unscheduled(note).moveTo((this.lastNote() ?? note).when);
    this.insert(note);
  }

  /** Straight behind the anchor, at its time. Warns and returns false if it is not scheduled. */
  public insertAfter(anchor: EventNote<W, E>, note: EventNote<W, E>): boolean {
    const newcomer = this.unscheduled(note);
    if (!this.holds(anchor)) {
      this.warn('Cannot insert after a note that is not scheduled.');
      return false;
    }
    newcomer.moveTo(anchor.when);
    this.ringOf(anchor).insertAfter(anchor, newcomer);
    return true;
  }

  /** Straight ahead of the anchor, at its time. Throws if it is not scheduled. */
  public insertBefore(anchor: EventNote<W, E>, note: EventNote<W, E>): void {
    const newcomer = this.unscheduled(note);
    if (!this.holds(anchor)) {
      throw new ItemNotScheduledError('Cannot insert before a note that is not scheduled.');
    }
    newcomer.moveTo(anchor.when);
    this.ringOf(anchor).insertBefore(anchor, newcomer);
  }

  /** Null in an empty list. */
  public abstract firstNote(): EventNote<W, E> | null;

  /** Null in an empty list. */
  public abstract lastNote(): EventNote<W, E> | null;

  /** Null at the end, and for a note that is not in the list. */
  public nextNote(note: EventNote<W, E>): EventNote<W, E> | null {
    return this.holds(note) ? this.after(note) : null;
  }

  /** Null at the front, and for a note that is not in the list. */
  public prevNote(note: EventNote<W, E>): EventNote<W, E> | null {
    return this.holds(note) ? this.before(note) : null;
  }

  /** Returns false, and does nothing, if the note is not in the list. */
  public remove(note: EventNote<W, E>): boolean {
    if (!this.holds(note)) {
      return false;
    }
    this.takeOut(note);
    return true;
  }

  /** Returns the note that it took out, or null in an empty list. */
  public abstract removeFirst(): EventNote<W, E> | null;

  public abstract isEmpty(): boolean;

  protected abstract add(note: Note<W, E>): void;

  protected abstract takeOut(note: Note<W, E>): void;

  protected abstract after(note: Note<W, E>): Note<W, E> | null;

  protected abstract before(note: Note<W, E>): Note<W, E> | null;

  /** The ring in which this note, and every other of its time, is linked. */
  protected abstract ringOf(note: Note<W, E>): NoteRing<W, E>;

  private owns(note: EventNote<W, E>): note is Note<W, E> {
    return note instanceof Note && note.belongsTo(this);
  }

  private holds(note: EventNote<W, E>): note is Note<W, E> {
    return this.owns(note) && note.isScheduled();
  }

  private unscheduled(note: EventNote<W, E>): Note<W, E> {
    if (!this.owns(note)) {
      throw new Error('This note was made by another list.');
    }
    if (note.isScheduled()) {
      throw new Error('This note is already scheduled.');
    }
    return note;
  }
}

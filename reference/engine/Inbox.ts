import { Note } from './Note';

/** Notes in the order in which they came. One that is removed leaves a gap. */
export class Inbox<W, E> {
  /** Closing a handful of gaps is not worth a pass over the notes. */
  private static readonly GAPS_IGNORED = 32;

  private places: (Note<W, E> | null)[] = [];
  private gaps = 0;

  public size(): number {
    return this.places.length - this.gaps;
  }

  public add(note: Note<W, E>): void {
    note.enterInbox(this.places.length);
    this.places.push(note);
  }

  public remove(note: Note<W, E>): void {
    this.places[note.leaveInbox()] = null;
    this.gaps++;
    // Without this, a timer that is set and cancelled again and again would fill memory with gaps.
    if (this.gaps > this.size() + Inbox.GAPS_IGNORED) {
      this.takeAll().forEach((kept) => this.add(kept));
    }
  }

  public takeAll(): Note<W, E>[] {
    const notes = this.gaps === 0 ? this.places : this.places.filter((note) => note !== null);
    this.places = [];
    this.gaps = 0;
    return notes as Note<W, E>[];
  }
}

import { Note } from './Note';

/** Notes in time order, linked in a ring with one dummy so that the ends are no special case. */
export class NoteRing<W, E> {
  /** Earlier than every note, so that a backward walk stops by itself. */
  private readonly dummy = new Note(null, undefined as W, undefined as E, -Infinity);
  private count = 0;

  public constructor() {
    this.dummy.linkAfter(this.dummy);
  }

  public size(): number {
    return this.count;
  }

  public first(): Note<W, E> | null {
    return this.after(this.dummy);
  }

  public last(): Note<W, E> | null {
    return this.before(this.dummy);
  }

  public after(note: Note<W, E>): Note<W, E> | null {
    return note.next() === this.dummy ? null : note.next();
  }

  public before(note: Note<W, E>): Note<W, E> | null {
    return note.previous() === this.dummy ? null : note.previous();
  }

  /** Walks back from the end to the last note that is not later. */
  public insertInOrder(note: Note<W, E>): void {
    const time = note.when;
    let place = this.dummy.previous();
    while (place.when > time) {
      place = place.previous();
    }
    this.insertAfter(place, note);
  }

  public insertAfter(anchor: Note<W, E>, note: Note<W, E>): void {
    note.linkAfter(anchor);
    this.count++;
  }

  public insertBefore(anchor: Note<W, E>, note: Note<W, E>): void {
    this.insertAfter(anchor.previous(), note);
  }

  public remove(note: Note<W, E>): void {
    note.unlink();
    this.count--;
  }
}

import { Note } from './Note';

/** Notes in time order, linked in a ring with one dummy so that the ends are no special case. */
export class NoteRing<W, E> {
  /** Earlier than every note, so that a backward walk stops by itself. */
  protected readonly dummy = new Note(null, undefined as W, undefined as E, -Infinity);

  public constructor() {
    this.dummy.linkAfter(this.dummy);
  }

  public isEmpty(): boolean {
    return this.first() === null;
  }

  public first(): Note<W, E> | null {
    return this.after(this.dummy);
  }

  public last(): Note<W, E> | null {
    return this.before(this.dummy);
  }

  public after(note: Note<W, E>): Note<W, E> | null {
    const next = note.next();
    return next === this.dummy ? null : next;
  }

  public before(note: Note<W, E>): Note<W, E> | null {
    const previous = note.previous();
    return previous === this.dummy ? null : previous;
  }

  /** Walks to the last note that is not later, by default from the end. Returns the steps. */
  public insertInOrder(note: Note<W, E>, start: Note<W, E> = this.dummy.previous()): number {
    const time = note.when;
    let place = start;
    let steps = 0;
    if (place.when > time) {
      for (; place.when > time; steps++) {
        place = place.previous();
      }
    } else {
      for (let next = place.next(); next !== this.dummy && next.when <= time; steps++) {
        place = next;
        next = next.next();
      }
    }
    note.linkAfter(place);
    return steps;
  }

  public insertAfter(anchor: Note<W, E>, note: Note<W, E>): void {
    note.linkAfter(anchor);
  }

  public insertBefore(anchor: Note<W, E>, note: Note<W, E>): void {
    note.linkAfter(anchor.previous());
  }

  public takeAll(): Note<W, E>[] {
    const notes: Note<W, E>[] = [];
    for (let note = this.first(); note !== null; note = this.first()) {
      note.unlink();
      notes.push(note);
    }
    return notes;
  }
}

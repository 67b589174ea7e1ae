import { EventList } from './EventList';
import { EventNote } from './EventNote';
import { Note } from './Note';
import { NoteRing } from './NoteRing';

/** The plainly right list: one ring, and an insert that takes linear time. */
export class LinkedEventList<W, E> extends EventList<W, E> {
  private readonly ring = new NoteRing<W, E>();

  public override firstNote(): EventNote<W, E> | null {
    return this.ring.first();
  }

  public override lastNote(): EventNote<W, E> | null {
    return this.ring.last();
  }

  public override removeFirst(): EventNote<W, E> | null {
    const first = this.ring.first();
    if (first !== null) {
      first.unlink();
    }
    return first;
  }

  public override isEmpty(): boolean {
    return this.ring.isEmpty();
  }

  protected override add(note: Note<W, E>): void {
    this.ring.insertInOrder(note);
  }

  protected override takeOut(note: Note<W, E>): void {
    note.unlink();
  }

  protected override after(note: Note<W, E>): Note<W, E> | null {
    return this.ring.after(note);
  }

  protected override before(note: Note<W, E>): Note<W, E> | null {
    return this.ring.before(note);
  }

  protected override ringOf(): NoteRing<W, E> {
    return this.ring;
  }
}

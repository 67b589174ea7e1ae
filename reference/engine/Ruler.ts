import { Note } from './Note';

type AnyNote = Note<unknown, unknown>;

/** Cuts a span of time into equal slots. The first takes earlier times too, and the last later. */
export class Ruler {
  /** Many large slots let even a million notes reach their day in one or two moves. */
  private static readonly NOTES_PER_SLOT = 512;
  private static readonly FEWEST_SLOTS = 16;
  private static readonly MOST_SLOTS = 1024;
  private static readonly GROWTH = 4;

  /** The scale, in slots to a unit of time, overflows for a tiny span. Its root never does. */
  private readonly rootOfScale: number;

  public constructor(
    public readonly start: number,
    public readonly end: number,
    public readonly slots: number,
  ) {
    this.rootOfScale = Math.sqrt(slots) / Math.sqrt(Math.min(end - start, Number.MAX_VALUE));
  }

  /** From the earliest of the notes to the latest, with as many slots as suit a page. */
  public static across(notes: readonly AnyNote[]): Ruler {
    let from = Infinity;
    let to = -Infinity;
    for (const { when } of notes) {
      from = when < from ? when : from;
      to = when > to ? when : to;
    }
    const slots = Ruler.FEWEST_SLOTS + Math.floor(notes.length / Ruler.NOTES_PER_SLOT);
    return new Ruler(from, to, Math.min(slots, Ruler.MOST_SLOTS));
  }

  public slotOf(note: AnyNote): number {
    const slot = (note.when - this.start) * this.rootOfScale * this.rootOfScale;
    return slot >= this.slots ? this.slots - 1 : slot > 0 ? slot | 0 : 0;
  }

  /**
   * Where `next` spills over an end of this ruler, stretches it that way. Times that
   * keep rising or falling then need only a short chain of rulers, each longer than the last.
   */
  public continuedBy(next: Ruler): Ruler {
    const reach = Ruler.GROWTH * (this.end - this.start);
    const start = next.start < this.start ? Math.min(next.start, next.end - reach) : next.start;
    const end = next.end > this.end ? Math.max(next.end, next.start + reach) : next.end;
    return new Ruler(Math.max(start, -Number.MAX_VALUE), end, next.slots);
  }

  /** A counting sort, which compares nothing. Notes that share a slot keep their order. */
  public inSlotOrder<N extends AnyNote>(notes: readonly N[]): N[] {
    const places = new Int32Array(this.slots + 1);
    for (const note of notes) {
      places[this.slotOf(note) + 1]++;
    }
    for (let slot = 1; slot < this.slots; slot++) {
      places[slot] += places[slot - 1];
    }
    const ordered = new Array<N>(notes.length);
    for (const note of notes) {
      ordered[places[this.slotOf(note)]++] = note;
    }
    return ordered;
  }
}

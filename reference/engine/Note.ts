import { EventNote } from './EventNote';

/** A note as its list sees it. A scheduled note is linked in a ring, or waits in an inbox. */
export class Note<W, E> implements EventNote<W, E> {
  private static readonly NOWHERE = -1;

  private before: Note<W, E> | null = null;
  private after: Note<W, E> | null = null;
  private inboxIndex = Note.NOWHERE;

  public constructor(
    private readonly list: object | null,
    public readonly who: W,
    public readonly what: E,
    private time: number,
  ) {}

  public get when(): number {
    return this.time;
  }

  public belongsTo(list: object): boolean {
    return this.list === list;
  }

  public isLinked(): boolean {
    return this.after !== null;
  }

  /** Alone in a ring, a note has the dummy on both sides. Outside one, it has null on both. */
  public hasNeighbour(): boolean {
    return this.before !== this.after;
  }

  public isScheduled(): boolean {
    return this.isLinked() || this.inboxIndex !== Note.NOWHERE;
  }

  public moveTo(time: number): void {
    if (this.isScheduled()) {
      throw new Error('A scheduled note cannot change its time.');
    }
    this.time = time;
  }

  /** For a linked note only, like `next` and `unlink`. */
  public previous(): Note<W, E> {
    return this.before!;
  }

  public next(): Note<W, E> {
    return this.after!;
  }

  /** Linking a note after itself starts a new ring. */
  public linkAfter(anchor: Note<W, E>): void {
    const following = anchor.after ?? anchor;
    this.inboxIndex = Note.NOWHERE;
    this.before = anchor;
    this.after = following;
    following.before = this;
    anchor.after = this;
  }

  public unlink(): void {
    this.before!.after = this.after;
    this.after!.before = this.before;
    this.before = null;
    this.after = null;
  }

  public enterInbox(index: number): void {
    this.before = null;
    this.after = null;
    this.inboxIndex = index;
  }

  /** Returns the index at which the note stood. */
  public leaveInbox(): number {
    const index = this.inboxIndex;
    this.inboxIndex = Note.NOWHERE;
    return index;
  }
}

/** Says who (W) does what (E), and when. This is all that a list's callers see of a note. */
export interface EventNote<W, E> {
  readonly who: W;
  readonly what: E;
  readonly when: number;
}

/** Immutable cons list, like in the first semester. */
export class SortedList<T extends { readonly time: number }> {
  private constructor(readonly head: T, readonly tail: SortedList<T> | null) {}

  static insert<U extends { readonly time: number }>(xs: SortedList<U> | null, x: U): SortedList<U> {
    return xs === null || x.time < xs.head.time
      ? new SortedList(x, xs)
      : new SortedList(xs.head, SortedList.insert(xs.tail, x));
  }
}

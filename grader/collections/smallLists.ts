/**
 * Lists of which there are very many, nearly all with one item or none. An empty array takes memory
 * of its own, and its first `push` sets aside room for 17 items.
 */

/** Stands for every empty list. */
export const NONE: readonly never[] = [];

/** Adds to a list that has one owner, who must keep the result in its place. */
export function extended<T>(list: readonly T[], item: T): readonly T[] {
  if (list.length === 0) {
    return [item];
  }
  (list as T[]).push(item);
  return list;
}

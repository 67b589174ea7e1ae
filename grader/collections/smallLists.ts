/**
 * Lists of which there are very many, nearly all with two items or fewer. An empty array takes
 * memory of its own, and its first `push` sets aside room for 17 items.
 */

/** Stands for every empty list. */
export const NONE: readonly never[] = [];

/**
 * The list with one more item, to be kept in its place. A list of one item or none is never
 * changed, so it can be shared. A longer one may be, so it must have one owner.
 */
export function extended<T>(list: readonly T[], item: T): readonly T[] {
  if (list.length === 0) {
    return [item];
  }
  if (list.length === 1) {
    return [list[0], item];
  }
  (list as T[]).push(item);
  return list;
}

/** Everything that can be got to from the starting points, and those themselves. */
export function closure<T>(start: Iterable<T>, next: (from: T) => Iterable<T>): Set<T> {
  const found = new Set(start);
  for (const each of found) {
    for (const following of next(each)) {
      found.add(following);
    }
  }
  return found;
}

export function intersects<T>(some: Iterable<T>, others: ReadonlySet<T>): boolean {
  return [...some].some((each) => others.has(each));
}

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

export function memoized<K, V>(compute: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    if (!known.has(key)) {
      known.set(key, compute(key));
    }
    return known.get(key)!;
  };
}

export function mergeSort<T>(xs: T[], key: (x: T) => number): T[] {
  if (xs.length < 2) return xs;
  const left = mergeSort(xs.slice(0, xs.length >> 1), key);
  const right = mergeSort(xs.slice(xs.length >> 1), key);
  const out: T[] = [];
  while (left.length > 0 && right.length > 0) {
    out.push(key(right[0]) < key(left[0]) ? right.shift()! : left.shift()!);
  }
  return out.concat(left, right);
}

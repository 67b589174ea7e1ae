export function mergeSort(xs: readonly number[]): number[] {
  if (xs.length < 2) return xs.slice();
  const left = mergeSort(xs.slice(0, xs.length >> 1));
  const right = mergeSort(xs.slice(xs.length >> 1));
  const out: number[] = [];
  let i = 0;
  let j = 0;
  while (i < left.length && j < right.length) {
    out.push(left[i] <= right[j] ? left[i++] : right[j++]);
  }
  return out.concat(left.slice(i), right.slice(j));
}

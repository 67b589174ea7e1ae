/** A `Map` or a `WeakMap`. */
interface Answers<K, V> {
  get(key: K): V | undefined;
  has(key: K): boolean;
  set(key: K, answer: V): unknown;
}

/** The answer that is kept for a key. It is worked out only the first time that it is asked for. */
export function remembered<K, V>(answers: Answers<K, V>, key: K, workOut: () => V): V {
  let answer = answers.get(key);
  if (answer === undefined && !answers.has(key)) {
    answer = workOut();
    answers.set(key, answer);
  }
  return answer!;
}

export class Pair<A, B> {
  private constructor(readonly first: A, readonly second: B) {}

  static of<A, B>(first: A, second: B): Pair<A, B> {
    return new Pair(first, second);
  }
}

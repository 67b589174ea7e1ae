// The same stream as in provided/, since a generator may import only from its own folder.

/** One stream of random numbers. The same seed gives the same numbers as java.util.Random. */
export class RandomStream {
  private static readonly MULTIPLIER = 0x5deece66dn;
  private static readonly INCREMENT = 11n;
  private static readonly STATE_BITS = 48;

  private state: bigint;

  /** Starts the stream that this seed gives. */
  public constructor(seed: number) {
    this.state = BigInt.asUintN(RandomStream.STATE_BITS, BigInt(seed) ^ RandomStream.MULTIPLIER);
  }

  /** The next number, from 0 up to but not including 1. */
  public next(): number {
    return (this.nextBits(26) * 2 ** 27 + this.nextBits(27)) / 2 ** 53;
  }

  /** The next time between things that happen, on average, `rate` times in a unit of time. */
  public nextTime(rate: number): number {
    return -Math.log(this.next()) / rate;
  }

  /** Takes one step, and returns the top bits of the new state. */
  private nextBits(count: number): number {
    const next = this.state * RandomStream.MULTIPLIER + RandomStream.INCREMENT;
    this.state = BigInt.asUintN(RandomStream.STATE_BITS, next);
    return Number(this.state >> BigInt(RandomStream.STATE_BITS - count));
  }
}

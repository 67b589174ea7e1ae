/** Random choices by SplitMix64, for which neighbouring seeds give unrelated numbers. */
export class Dice {
  /** The same seed always gives the same choices. */
  public constructor(private state: bigint) {}

  /** A whole number from `least` to `most`, both included. */
  public roll(least: number, most: number): number {
    this.state = BigInt.asUintN(64, this.state + 0x9e3779b97f4a7c15n);
    let bits = this.state;
    bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
    bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
    return least + Number((bits ^ (bits >> 31n)) % BigInt(most - least + 1));
  }
}

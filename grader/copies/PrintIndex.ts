import { Fingerprints } from './fingerprints';

/**
 * What more of the class than this shares is the usual way to do the lab, and counts for nothing.
 */
const COMMON_SHARE = 0.2;

/** However small the class, this many may be a ring who share one solution. */
const LARGEST_RING = 30;

/** Added to the size of the class, or what a pair shares in a class of five would seem common. */
const UNSEEN_OTHERS = 30;

/** About ten lines' worth. Less than that can be the same by chance. */
const FEWEST_SHARED = 40;

/** The most entries that one search looks at, which keeps a large class from costing its square. */
const SEARCH_BUDGET = 3000;

/** Knows which programs, by their numbers, hold each fingerprint, and so how telling it is. */
export class PrintIndex {
  private readonly holders: Map<number, number[]> = new Map();
  private readonly totals: readonly number[];

  public constructor(private readonly programs: readonly Fingerprints[]) {
    programs.forEach((prints, program) => {
      for (const print of prints.keys()) {
        const holders = this.holders.get(print);
        if (holders !== undefined) {
          holders.push(program);
        } else {
          this.holders.set(print, [program]);
        }
      }
    });
    this.totals = programs.map((prints) => this.weightOfAll([...prints.keys()]));
  }

  /** 1 for a fingerprint that only a pair holds, less for a commoner one, and 0 if it is usual. */
  public weight(print: number): number {
    const count = this.holders.get(print)?.length ?? Infinity;
    if (count > Math.max(LARGEST_RING, COMMON_SHARE * this.programs.length)) {
      return 0;
    }
    const size = this.programs.length + UNSEEN_OTHERS;
    return Math.log(size / Math.max(count, 2)) / Math.log(size / 2);
  }

  /** The weight that two programs share, over the geometric mean of the weights that they have. */
  public similarity(a: number, b: number): number {
    const shared = [...this.programs[a].keys()].filter(
      (print) => this.programs[b].has(print) && this.weight(print) > 0,
    );
    return shared.length < FEWEST_SHARED
      ? 0
      : this.weightOfAll(shared) / Math.sqrt(this.totals[a] * this.totals[b]);
  }

  /** The programs that share this one's rarest fingerprints, with the likeliest copy first. */
  public neighbours(program: number): number[] {
    const rarestFirst = [...this.programs[program].keys()]
      .filter((print) => this.weight(print) > 0)
      .map((print) => this.holders.get(print)!)
      .sort((a, b) => a.length - b.length);
    const votes = new Map<number, number>();
    let budget = SEARCH_BUDGET;
    for (const holders of rarestFirst) {
      for (const other of holders.slice(0, budget)) {
        votes.set(other, (votes.get(other) ?? 0) + 1 / Math.sqrt(holders.length));
      }
      budget = Math.max(0, budget - holders.length);
    }
    votes.delete(program);
    return [...votes].sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([other]) => other);
  }

  private weightOfAll(prints: readonly number[]): number {
    return prints.reduce((total, print) => total + this.weight(print), 0);
  }
}

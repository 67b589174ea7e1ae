import { Probe } from '../../lab/probes';
import { Site } from '../record/sites';
import { isObject, Run, Step, Tally, Value } from '../record/steps';

/** How many times something happens for each outcome: [1, 1, 0] is once for each of two. */
export type Signature = readonly number[];

/** With fewer different probes than unknowns and this, counts would fit by chance. */
const SPARE_PROBES = 2;

const TOLERANCE = 1e-6;

/**
 * Finds the code that knows a lab's rules without knowing any name: a site that runs once for each
 * refused withdrawal, on every probe, is about refusals, however it is reached.
 */
export class Signatures {
  /** False where the probes are too few or too alike to tell the outcomes apart. */
  public readonly areKnown: boolean;
  private readonly rows: number[][];
  private readonly fits = new Map<string, Signature | null>();
  private readonly specific = new Map<Signature, boolean>();
  private readonly bySite: Tally[] = [];

  /** `kinds` has the signature of each kind of event. */
  public constructor(
    private readonly runs: readonly Run[],
    probes: readonly Probe[],
    public readonly kinds: readonly Signature[],
  ) {
    this.rows = rowsOf(probes);
    this.areKnown = tellOutcomesApart(probes);

    const byArm: Map<unknown, Tally>[] = [];
    const newTally = (): Tally => ({ counts: runs.map(() => 0), signature: undefined });
    runs.forEach(({ steps }, i) => {
      for (const step of steps) {
        (this.bySite[step.site.id] ??= newTally()).counts[i]++;
        const arm = armOf(step);
        if (arm !== undefined) {
          const arms = (byArm[step.site.id] ??= new Map());
          step.arm = arms.get(arm) ?? arms.set(arm, newTally()).get(arm)!;
          step.arm!.counts[i]++;
        }
      }
    });
  }

  /** Counts things by a key, and returns a function that gives the counts for a thing's key. */
  public count<T>(
    thingsIn: (run: Run) => readonly T[],
    keyOf: (thing: T) => unknown,
  ): (thing: T) => Tally {
    const tallies = new Map<unknown, Tally>();
    const tallyOf = (thing: T): Tally => {
      const key = keyOf(thing);
      return tallies.get(key) ?? tallies.set(key, { counts: this.runs.map(() => 0) }).get(key)!;
    };
    this.runs.forEach((run, i) => thingsIn(run).forEach((thing) => tallyOf(thing).counts[i]++));
    return tallyOf;
  }

  /**
   * Null unless the counts are, on every probe, whole multiples of the outcomes plus a constant.
   */
  public of(tally: Tally | null): Signature | null {
    if (tally !== null && tally.signature === undefined) {
      const key = String(tally.counts);
      tally.signature = this.fits.has(key) ? this.fits.get(key) : this.fit(tally.counts);
      this.fits.set(key, tally.signature!);
    }
    return tally?.signature ?? null;
  }

  public ofSite(site: Site): Signature | null {
    return this.of(this.bySite[site.id]);
  }

  /** Whether something happens, on some probe, more or less often than a site runs. */
  public differs({ counts }: Tally, site: Site): boolean {
    return counts.some((count, i) => count !== this.bySite[site.id].counts[i]);
  }

  /** Whether the step is a test, a call or a `catch` that goes another way at other times. */
  public isFork({ site, caller, arm }: Step): boolean {
    const at = site.kind === 'enter' ? caller?.site : site.kind === 'test' ? site : undefined;
    return at === undefined ? site.kind === 'catch' : this.differs(arm!, at);
  }

  /** Whether it happens for some outcomes only, in a way that the kinds of event do not explain. */
  public isSpecific(signature: Signature | null): boolean {
    const subtract = (left: Signature, kind: Signature): Signature => {
      const times = Math.min(...left.filter((_, i) => kind[i] > 0));
      return left.map((count, i) => count - times * kind[i]);
    };
    if (signature !== null && !this.specific.has(signature)) {
      this.specific.set(signature, this.kinds.reduce(subtract, signature).some(Boolean));
    }
    return signature !== null && this.specific.get(signature)!;
  }

  /** Whether it happens for each event of the first kind, and for others too. */
  public isForEachEvent(signature: Signature | null): boolean {
    const [first] = this.kinds;
    return (
      signature !== null && signature.every((n, i) => n >= first[i]) && !isSame(signature, first)
    );
  }

  private fit(counts: readonly number[]): Signature | null {
    const factors = this.areKnown ? solve(this.rows, counts)?.slice(0, -1) : undefined;
    const whole = factors?.map((factor) => Math.abs(Math.round(factor)));
    return whole?.every((each, i) => Math.abs(each - factors![i]) < TOLERANCE) ? whole : null;
  }
}

export function tellOutcomesApart(probes: readonly Probe[]): boolean {
  const rows = rowsOf(probes);
  const unknowns = rows[0]?.length ?? 0;
  const areEnough = unknowns > 1 && new Set(rows.map(String)).size >= unknowns + SPARE_PROBES;
  return areEnough && solve(rows, Array(rows.length).fill(0)) !== null;
}

/** The last column is for what happens once in a run, whatever its outcomes. */
function rowsOf(probes: readonly Probe[]): number[][] {
  return probes.map(({ counts }) => [...counts, 1]);
}

export function isSame(a: Signature | null, b: Signature | null): boolean {
  return a !== null && b !== null && a.every((count, i) => count === b[i]);
}

/** What tells one value from another, less the times and amounts that differ on each input. */
export function shapeOf(value: Value | null): string {
  if (value === null || value.type === 'function') {
    return '';
  }
  return isObject(value)
    ? (value.classes[0]?.name ?? 'object')
    : /\d\.\d/.test(value.text)
      ? 'a fraction'
      : value.text;
}

const ABSENT = new Set(['null', 'undefined']);
const FALSY = new Set([...ABSENT, 'false', '0', 'NaN']);

/** Which way a test went, from where a routine was entered, or what a call answered. */
function armOf({ site, value, caller }: Step): unknown {
  if (site.kind === 'enter' || site.kind === 'catch') {
    return site.kind === 'enter' ? (caller?.site ?? null) : null;
  }
  if (site.kind !== 'test' && site.kind !== 'result') {
    return undefined;
  }
  if (site.looksAt === 'value') {
    return shapeOf(value);
  }
  const isBlank = site.looksAt === 'truth' && value.type === 'string' && value.text === '';
  const empty = site.looksAt === 'truth' ? FALSY : ABSENT;
  return isBlank || (value.type === 'primitive' && empty.has(value.text));
}

/** The one x for which rows * x is exactly `totals`, by Gauss-Jordan elimination; or null. */
function solve(rows: readonly number[][], totals: readonly number[]): number[] | null {
  const width = rows[0].length;
  let pending = rows.map((row, i) => [...row, totals[i]]);
  let solved: number[][] = [];
  for (let column = 0; column < width; column++) {
    const found = pending.find((row) => Math.abs(row[column]) > TOLERANCE);
    if (found === undefined) {
      return null;
    }
    const pivot = found.map((x) => x / found[column]);
    const clear = (row: number[]): number[] => row.map((x, i) => x - row[column] * pivot[i]);
    pending = pending.map(clear);
    solved = [...solved.map(clear), pivot];
  }
  const isExact = pending.every((row) => Math.abs(row[width]) < TOLERANCE);
  return isExact ? solved.map((row) => row[width]) : null;
}

import { remembered } from '../../collections/remembered';
import { Probe } from '../../lab/probes';
import { Site, SiteKind } from '../record/sites';
import { isObject, Run, Step, Tally, Value } from '../record/steps';
import { Solver, solverFor, TOLERANCE } from './equations';

/** How many times something happens for each outcome: [1, 1, 0] is once for each of two. */
export type Signature = readonly number[];

/** How many more different probes than unknowns it takes for counts not to fit by chance. */
const SPARE_PROBES = 2;

const FORKING: readonly SiteKind[] = ['enter', 'test', 'catch'];

/**
 * Finds the code that knows a lab's rules without knowing any name: a site that runs once for each
 * refused withdrawal, on every probe, is about refusals, however it is reached.
 */
export class Signatures {
  /** False where the probes are too few or too alike to tell the outcomes apart. */
  public readonly areKnown: boolean;
  private readonly solve: Solver | null;
  private readonly fits = new Map<string, Signature | null>();
  private readonly specific = new Map<Signature, boolean>();
  private readonly bySite: Tally[];
  private readonly firstOnEachArm: Step[] = [];

  /** `kinds` has the signature of each kind of event. */
  public constructor(
    private readonly runs: readonly Run[],
    probes: readonly Probe[],
    public readonly kinds: readonly Signature[],
  ) {
    this.areKnown = tellOutcomesApart(probes);
    this.solve = this.areKnown ? solverFor(rowsOf(probes)) : null;
    this.bySite = Array.from(runs[0].timesRun, (_, id) =>
      newTally(runs.map(({ timesRun }) => timesRun[id])),
    );
    this.countArms();
  }

  /** Counts things by a key, and returns a function that gives the counts for a thing's key. */
  public count<T>(
    thingsIn: (run: Run) => readonly T[],
    keyOf: (thing: T) => unknown,
  ): (thing: T) => Tally {
    const tallies = new Map<unknown, Tally>();
    const tallyOf = (thing: T): Tally => this.tallyIn(tallies, keyOf(thing));
    this.runs.forEach((run, i) => thingsIn(run).forEach((thing) => tallyOf(thing).counts[i]++));
    return tallyOf;
  }

  /**
   * Null unless the counts are, on every probe, whole multiples of the outcomes plus a constant.
   */
  public of(tally: Tally | null): Signature | null {
    if (tally === null) {
      return null;
    }
    if (tally.signature === undefined) {
      tally.signature = this.fit(tally.counts);
    }
    return tally.signature;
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

  /**
   * The wanted forks of each run, in order. `isWanted` is asked once for each arm, so it may look
   * only at a fork's site and arm.
   */
  public forks(isWanted: (fork: Step) => boolean): Step[][] {
    const arms = new Set(
      this.firstOnEachArm
        .filter((step) => this.isFork(step) && isWanted(step))
        .map(({ arm }) => arm),
    );
    return this.runs.map((run) =>
      FORKING.flatMap((kind) => run.stepsOf(kind).filter(({ arm }) => arms.has(arm))).sort(
        (a, b) => a.index - b.index,
      ),
    );
  }

  /** Whether it happens for some outcomes only, in a way that the kinds of event do not explain. */
  public isSpecific(signature: Signature | null): boolean {
    return (
      signature !== null &&
      remembered(this.specific, signature, () =>
        this.kinds.reduce(withoutKind, signature).some(Boolean),
      )
    );
  }

  /** Whether it happens for each event of the first kind, and for others too. */
  public isForEachEvent(signature: Signature | null): boolean {
    const [first] = this.kinds;
    return (
      signature !== null && signature.every((n, i) => n >= first[i]) && !isSame(signature, first)
    );
  }

  /** Gives each step that can go several ways the tally of the way that it went. */
  private countArms(): void {
    const armsBySite: (Map<unknown, Tally> | null)[] = this.bySite.map(() => null);
    this.runs.forEach((run, i) => {
      for (const kind of [...FORKING, 'result'] as const) {
        for (const step of run.stepsOf(kind)) {
          const arms = (armsBySite[step.site.id] ??= new Map());
          const known = arms.size;
          step.arm = this.tallyIn(arms, armOf(step));
          step.arm.counts[i]++;
          if (arms.size > known) {
            this.firstOnEachArm.push(step);
          }
        }
      }
    });
  }

  private tallyIn(tallies: Map<unknown, Tally>, key: unknown): Tally {
    return tallies.get(key) ?? tallies.set(key, newTally(this.runs.map(() => 0))).get(key)!;
  }

  private fit(counts: readonly number[]): Signature | null {
    return remembered(this.fits, String(counts), () => {
      const factors = this.solve?.(counts)?.slice(0, -1);
      const whole = factors?.map((factor) => Math.abs(Math.round(factor)));
      return whole?.every((each, i) => Math.abs(each - factors![i]) < TOLERANCE) ? whole : null;
    });
  }
}

function newTally(counts: number[]): Tally {
  return { counts, signature: undefined };
}

/** What is left of a signature when a kind of event is taken from it as often as it fits. */
function withoutKind(signature: Signature, kind: Signature): Signature {
  const times = Math.min(...signature.filter((_, i) => kind[i] > 0));
  return signature.map((count, i) => count - times * kind[i]);
}

export function tellOutcomesApart(probes: readonly Probe[]): boolean {
  const rows = rowsOf(probes);
  const unknowns = rows[0]?.length ?? 0;
  const areEnough = unknowns > 1 && new Set(rows.map(String)).size >= unknowns + SPARE_PROBES;
  return areEnough && solverFor(rows) !== null;
}

/** The last column is for what happens once in a run, whatever its outcomes. */
function rowsOf(probes: readonly Probe[]): number[][] {
  return probes.map(({ counts }) => [...counts, 1]);
}

export function isSame(a: Signature | null, b: Signature | null): boolean {
  return a !== null && b !== null && a.every((count, i) => count === b[i]);
}

/** A label to group values by: an object's class, or the text. All fractions share one label. */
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
  if (site.looksAt === 'value') {
    return shapeOf(value);
  }
  const isBlank = site.looksAt === 'truth' && value.type === 'string' && value.text === '';
  const empty = site.looksAt === 'truth' ? FALSY : ABSENT;
  return isBlank || (value.type === 'primitive' && empty.has(value.text));
}

import { remembered } from '../../collections/remembered';
import { Probe } from '../../lab/probes';
import { ClassInfo, Site } from '../record/sites';
import { Change, Field, Frame, Read, Run, Step } from '../record/steps';
import { EventLoop, findEventLoop } from './eventLoop';
import { testsWithFeedback } from './feedback';
import { liveSites } from './liveSites';
import { Signature, Signatures } from './Signatures';
import { slice } from './slices';
import { markOneTurn } from './turns';

export interface ObservedRun extends Run {
  readonly probe: Probe;
}

/** All that the rules are given: the runs, smallest first, and what is worked out from them. */
export class Observation {
  public readonly signatures: Signatures;
  public readonly loop: EventLoop | undefined;

  /**
   * A fork is a step that goes another way at other times, as a test does. These are, for each run,
   * the forks that tell outcomes apart and on which the answer depends.
   */
  public readonly forks: readonly (readonly Step[])[];
  public readonly changes: readonly Change[];

  /** By id, whether the marked output depends on a site. */
  private readonly isLiveSite: boolean[];
  private readonly ancestors = new Map<ClassInfo, Set<ClassInfo>>();
  private readonly machinery: ReadonlySet<ClassInfo | null>;
  private readonly changingFields = new Map<Field, boolean>();

  public constructor(
    public readonly runs: readonly ObservedRun[],
    public readonly sites: readonly Site[],
    kinds: readonly Signature[],
    isAllMarked: boolean,
  ) {
    // If the output seems to depend on no test, the record has lost its trail, so all sites count.
    const traced = liveSites(runs, sites, isAllMarked);
    const live = traced.some(({ kind }) => kind === 'test') ? traced : sites;
    this.isLiveSite = sites.map(() => false);
    live.forEach(({ id }) => (this.isLiveSite[id] = true));
    this.changes = ([] as Change[]).concat(...runs.map(({ changes }) => changes));
    const signatures = new Signatures(
      runs,
      runs.map(({ probe }) => probe),
      kinds,
    );
    this.signatures = signatures;
    for (const { site, value } of runs[0].stepsOf('class')) {
      const known = this.ancestors.get(site.declares!) ?? [];
      this.ancestors.set(site.declares!, new Set([...known, ...value.classes]));
    }

    const liveRoutines = new Set(live.map(({ routine }) => routine));
    const matters = ({ site }: Step): boolean =>
      site.kind === 'enter' ? liveRoutines.has(site.routine) : this.isLiveSite[site.id];
    const fedBack = testsWithFeedback(
      signatures.areKnown ? [] : this.changes.filter(({ step }) => this.isLive(step)),
    );
    const tellsApart = ({ site, arm }: Step): boolean =>
      fedBack.has(site) || signatures.isSpecific(signatures.of(arm));
    this.forks = signatures.forks((fork) => matters(fork) && tellsApart(fork));
    if (signatures.areKnown && kinds.length > 1) {
      this.loop = findEventLoop(runs, signatures, this.forks.at(-1)!);
    }
    if (this.loop === undefined) {
      runs.forEach((run, i) => markOneTurn(run, this.forks[i]));
    }
    const parts = [...(this.loop?.machinery ?? [])];
    const derived = [...this.ancestors.keys()].filter((each) =>
      parts.some((part) => this.derives(each, part)),
    );
    this.machinery = new Set([...parts, ...derived]);
  }

  /** Whether the marked output depends on what the step's site does. */
  public isLive({ site }: Step): boolean {
    return this.isLiveSite[site.id];
  }

  /** True for the class itself too. Null, the main class, derives only from itself. */
  public derives(derived: ClassInfo | null, base: ClassInfo | null): boolean {
    return derived === base || (this.ancestors.get(derived!)?.has(base!) ?? false);
  }

  /** Whether a frame works for a class that runs or stores the events. */
  public isMachinery({ owner }: Frame): boolean {
    return this.machinery.has(owner);
  }

  /** Whether a read is of something that changes, and that an earlier turn left behind. */
  public isOfState({ cell, writer }: Read, reader: Step): boolean {
    // Where the loop is a recursion, its parameters carry the state from turn to turn.
    const isCarried =
      writer?.site.kind === 'parameter' &&
      this.loop?.starts.some(
        ({ site }) => site.kind === 'enter' && site.routine === writer.site.routine,
      );
    return (
      (this.loop === undefined || writer?.turn !== reader.turn) &&
      (isCarried || this.changesInRun(cell.field)) &&
      !this.loop?.store.has(cell.field)
    );
  }

  /** The steps of the same turn that these depend on, as far back as the state that they read. */
  public behind(start: readonly Step[], through: (step: Step) => boolean = () => true): Step[] {
    return slice(
      start,
      (step) => step.turn === start[0].turn && through(step),
      (read, reader) => !this.isOfState(read, reader),
    ).filter((step) => step.turn === start[0].turn);
  }

  public stateIn(steps: readonly Step[]): Read[] {
    const state: Read[] = [];
    for (const step of steps) {
      for (const read of step.reads) {
        if (this.isOfState(read, step)) {
          state.push(read);
        }
      }
    }
    return state;
  }

  public stateBehind(fork: Step): Read[] {
    return this.stateIn(this.behind(this.conditionOf(fork)));
  }

  /** What a fork looks at. For a call that can reach several routines, that is the call. */
  public conditionOf(fork: Step): Step[] {
    return [fork.site.kind === 'enter' ? fork.caller! : fork];
  }

  private changesInRun(field: Field): boolean {
    return (
      field.variable?.isReassigned !== false &&
      remembered(this.changingFields, field, () => field.changes.some(({ step }) => step.turn > 0))
    );
  }
}

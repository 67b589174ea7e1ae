import { groupBy } from '../../collections/groupBy';
import { remembered } from '../../collections/remembered';
import { Routine, Site } from '../record/sites';
import { Frame, Read, stackOf, Step } from '../record/steps';
import { choosingSteps } from './choices';
import { Observation } from './Observation';
import { shapeOf, Signature } from './Signatures';
import { readsIn } from './slices';

/** A fork at which some code looks at the state for itself, and acts on what it finds. */
export interface Decision {
  readonly fork: Step;

  /** The state that it looked at, the latest read first. */
  readonly state: readonly Read[];

  /** A routine that picked among all the outcomes, but left the acting to this code. */
  readonly adviser: Routine | undefined;
}

/** A method with two answers, yes and no, is a query. One with three may be making the choice. */
const FEWEST_VERDICTS = 3;

/**
 * Splits a program in two. "This side" is the code that a rule forbids to decide, such as the event
 * loop's classes, and "other code" is all the rest.
 */
export class Side {
  private readonly calls = new Map<Step | null, Step | undefined>();
  private choices: { steps: Map<Step, Signature[]>; calls: Set<Site> } | undefined;

  public constructor(
    private readonly seen: Observation,
    private readonly includes: (frame: Frame) => boolean,
  ) {}

  /** The first decision at each site. Acting on another object's choice does not count as one. */
  public decisions(): Decision[] {
    const { runs, forks } = this.seen;
    const isOurs = ({ turn, frame }: Step): boolean => turn > 0 && this.includes(frame);
    const candidates = runs.flatMap((run, i) =>
      [
        ...forks[i].filter(isOurs),
        ...run.stepsOf('enter').filter((step) => this.isHandedBack(step) && isOurs(step)),
      ].map((fork) => ({ fork, steps: run.steps })),
    );
    return groupBy(candidates, ({ fork }) => fork.site).flatMap(([, all]) => {
      for (const { fork, steps } of all) {
        const behind = this.seen.behind(this.conditionOf(fork), (step) => !this.isChosen(step));
        const state = this.seen.stateIn(
          behind.filter((step) => !this.isChosen(step)).sort((a, b) => b.index - a.index),
        );
        if (state.length > 0 && !this.isSettled(fork, state, steps)) {
          const verdict = behind.find((step) => this.isVerdict(step));
          const adviser = verdict ?? this.routerOf(fork);
          return [{ fork, state, adviser: adviser?.site.routine }];
        }
      }
      return [];
    });
  }

  /** Whether other code chooses by its own state, be it by arithmetic and with no fork at all. */
  public isChoosingLeftToOthers(): boolean {
    const { seen } = this;
    return [...this.choosing().steps].some(([step, signatures]) => {
      const readers = seen.behind([step]).filter((each) => seen.stateIn([each]).length > 0);
      return (
        !seen.signatures.isSpecific(seen.signatures.ofSite(this.callBehind(step)!.site)) &&
        signatures.some((each) => seen.signatures.isSpecific(each)) &&
        readers.length > 0 &&
        !readers.some(({ frame }) => this.includes(frame))
      );
    });
  }

  /**
   * Whether a step enters a callback that is called only for some outcomes, such as `action` in
   * `server.ifIdle(action)`.
   */
  private isHandedBack({ site, caller, frame, arm }: Step): boolean {
    return (
      site.kind === 'enter' &&
      caller !== null &&
      caller.inputs[0]?.value !== frame.self &&
      this.seen.signatures.isSpecific(this.seen.signatures.of(arm)) &&
      this.seen.signatures.isSpecific(this.seen.signatures.ofSite(site)) &&
      this.seen.isLive(caller)
    );
  }

  /**
   * A helper that only calls back, as `when(condition, action)` and `ifIdle(action)` do, chooses
   * nothing. Its test is its caller's.
   */
  private conditionOf(fork: Step): Step[] {
    const condition = this.seen.conditionOf(fork);
    const isOurs = this.includes(condition[0].frame);
    return isOurs || (this.isHandedBack(fork) && !this.isChosen(condition[0])) ? condition : [];
  }

  /**
   * Where other code picks one of several callbacks, as `admit(onServe, onWait, onLeave)` does, the
   * step that called this one.
   */
  private routerOf({ site, caller }: Step): Step | undefined {
    const call = site.kind === 'enter' ? this.callBehind(caller!) : undefined;
    if (call === undefined) {
      return undefined;
    }
    const isRoute = (step: Step): boolean =>
      this.isHandedBack(step) && this.callBehind(step.caller!)?.site === call.site;
    const routes = this.seen.runs.flatMap((run) => run.stepsOf('enter').filter(isRoute));
    return new Set(routes.map((step) => step.site)).size >= FEWEST_VERDICTS ? caller! : undefined;
  }

  /** Whether a step is part of a call that chooses, or is what such a call gave to this side. */
  private isChosen(step: Step): boolean {
    const { site, inputs, caller, frame } = step;
    let call = this.callBehind(step);
    if (this.includes(frame) && site.kind === 'result') {
      call = inputs[0];
    } else if (this.includes(frame) && site.kind === 'parameter' && caller !== null) {
      call = this.callBehind(caller);
    }
    return call !== undefined && this.choosing().calls.has(call.site);
  }

  /**
   * Whether other code has already made the choice in this turn, and the fork only asks what it
   * was: `server.admit(customer); if (server.isServing(customer))`.
   */
  private isSettled(fork: Step, state: readonly Read[], steps: readonly Step[]): boolean {
    const { signatures, loop } = this.seen;
    const isNewTurn = ({ turn, site, frame }: Step): boolean =>
      loop ? turn !== fork.turn : site.kind === 'turn' && this.includes(frame);
    let start = fork.index;
    while (start > 0 && !isNewTurn(steps[start - 1])) {
      start--;
    }
    const chosen = steps.slice(start, fork.index).filter((step) => this.isChosen(step));
    const fields = new Set(readsIn(chosen).map(({ cell }) => cell.field));
    const known = chosen
      .flatMap((step) => [signatures.of(step.arm), ...(this.choosing().steps.get(step) ?? [])])
      .filter((each) => signatures.isSpecific(each));
    const isRuledOut = (outcome: number): boolean => known.some((each) => each![outcome] === 0);
    return (
      state.every(({ cell }) => fields.has(cell.field)) &&
      (signatures.of(fork.arm) ?? []).every((count, outcome) => count > 0 || isRuledOut(outcome)) &&
      !this.movesState(fork)
    );
  }

  /** Whether a fork's branch goes on to change state that other code decides on. */
  private movesState(fork: Step): boolean {
    const { seen } = this;
    const others = seen.forks.flat().filter(({ frame }) => !this.includes(frame));
    const decidedOn = new Set(
      others.flatMap((each) => seen.stateBehind(each)).map(({ cell }) => cell.field),
    );
    return [...decidedOn].some(({ changes }) =>
      changes.some(({ step }) => stackOf(step).some(({ guard }) => guard?.site === fork.site)),
    );
  }

  /** Whether a step returns one of three or more fixed answers, from other code. */
  private isVerdict(step: Step): boolean {
    const isAnswer = ({ site }: Step): boolean =>
      site.kind === 'return' && site.routine === step.site.routine;
    if (!isAnswer(step) || this.includes(step.frame) || !isPicked(step)) {
      return false;
    }
    const answers = this.seen.runs.flatMap((run) => run.stepsOf('return').filter(isAnswer));
    return (
      !answers.some(isWorkedOut) &&
      new Set(answers.map(({ value }) => shapeOf(value))).size >= FEWEST_VERDICTS
    );
  }

  /** For a step of other code, the call by which this side set it going. */
  private callBehind({ frame, caller }: Step): Step | undefined {
    return this.includes(frame)
      ? undefined
      : remembered(this.calls, caller, () =>
          stackOf(caller).find((each) => this.includes(each.frame)),
        );
  }

  private choosing(): NonNullable<Side['choices']> {
    if (this.choices === undefined) {
      const steps = choosingSteps(this.seen, (step) => this.callBehind(step));
      const calls = new Set([...steps.keys()].map((step) => this.callBehind(step)!.site));
      this.choices = { steps, calls };
    }
    return this.choices;
  }
}

/** Whether a test chose what a `return` gives, so that it is not just a field as it is. */
function isPicked({ guard, inputs: [answer] }: Step): boolean {
  return guard !== null || answer?.inputs.some(({ site }) => site.kind === 'test');
}

/** Whether a `return` gives the result of arithmetic or a comparison, and so no fixed answer. */
function isWorkedOut({ inputs: [answer] }: Step): boolean {
  return [answer, ...(answer?.inputs ?? [])].some((step) => step?.site.kind === 'operator');
}

import { extended, NONE } from '../../collections/smallLists';
import { Guard, Routine, Variable } from './sites';
import { Cell, Frame, Step, Value } from './steps';

/**
 * What is needed to make sense of a frame's next step. It is kept apart from the frame so that it
 * can be thrown away when the run has been replayed.
 */
export interface FrameState {
  readonly frame: Frame;

  /** The frame in which this one's function was made, whose variables it can see. */
  readonly madeIn: FrameState | undefined;
  variables: Map<Variable, Cell> | null;

  /** For each guard, the test that it now stands for. */
  guards: Map<Guard, Step> | null;

  /** Values that have been worked out, and not yet used. */
  readonly operands: Step[];

  /** What the frames that ran since its last step gave back. */
  returned: readonly Step[];
  caller: Step | null;
  lastStep: Step | null;
  lastTest: Step | null;
  lastReturn: Step | null;

  /** Whether it has stopped at an `await` or a `yield`. */
  hasPaused: boolean;
}

/** Follows which frames are running, and for which class each of them works. */
export class CallStack {
  /** In the order in which they were entered, which is how the record numbers them. */
  private readonly entered: FrameState[] = [];
  private readonly running: FrameState[] = [];

  public constructor(private readonly mainClass: string) {}

  public top(): FrameState | undefined {
    return this.running.at(-1);
  }

  public belowTop(): FrameState | undefined {
    return this.running.at(-2);
  }

  /** `madeInId` is -1 for the top level of a module. */
  public enter(routine: Routine, self: Value, madeInId: number): void {
    const madeIn = madeInId === -1 ? undefined : this.entered[madeInId];
    this.entered.push({
      frame: this.frameFor(routine, self, madeIn?.frame),
      madeIn,
      variables: null,
      guards: null,
      operands: [],
      returned: NONE,
      caller: null,
      lastStep: null,
      lastTest: null,
      lastReturn: null,
      hasPaused: false,
    });
  }

  /**
   * Puts the frame that takes the next step on top. Calls and returns do not tell which that is: a
   * generator or an async function comes back without a call, and may leave without a return.
   */
  public switchTo(id: number): FrameState {
    const state = this.entered[id];
    const top = this.top();
    if (state === top) {
      return state;
    }
    const depth = state.lastStep === null ? -1 : this.running.lastIndexOf(state);
    if (depth === -1) {
      state.caller = top?.lastStep ?? null;
      this.running.push(state);
    } else {
      this.running.length = depth + 1;
    }
    return state;
  }

  public leave(result: Step): void {
    this.running.pop();
    const top = this.top();
    if (top !== undefined) {
      top.returned = extended(top.returned, result);
    }
  }

  private frameFor(routine: Routine, self: Value, madeIn: Frame | undefined): Frame {
    const caller = this.top();
    const isMain = routine.kind === 'module' || routine.class?.name === this.mainClass;
    // A free function that is called on an object, as a mixin's is, counts as that object's method.
    const isBorrowed = self.type === 'object' && caller?.lastStep?.inputs[0]?.value === self;
    const own = routine.class ?? (isBorrowed ? self.classes[0] : undefined);
    // With no class of its own, it works for the object that made it, or else for its caller.
    const worksFor = madeIn?.owner && !madeIn.routine.isStatic ? madeIn : caller?.frame;
    const actor = own && !routine.isStatic ? own : (worksFor?.actor ?? null);
    return {
      routine,
      self: routine.isArrow ? (madeIn?.self ?? null) : self,
      owner: isMain ? null : (own ?? worksFor?.owner ?? null),
      actor: isMain ? null : actor,
    };
  }
}

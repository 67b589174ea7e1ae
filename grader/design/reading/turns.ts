/** Divides a run into the set-up, the turns of its work, and what comes after. */
import { Run, stackOf, Step } from '../record/steps';

/** Whether a step stands in the text of a loop, or of a routine that plays a loop's part. */
export function isIn({ site: loop }: Step, { site }: Step): boolean {
  const isInLoop = site.id >= loop.id && site.id <= loop.extent;
  return site.routine === loop.routine && (loop.kind === 'enter' || isInLoop);
}

export function numberTurns(run: Run, loop: Step): void {
  const { steps } = run;
  const { routine } = loop.site;
  const isAsync = run.stepsOf('resume').some(({ site }) => site.routine === routine);
  const end = isAsync ? steps.length : endOf(loop, steps);
  let turn = 0;
  let isDue = false;
  for (const step of steps) {
    // A recursive call's parameters carry the state over from the turn before.
    isDue ||= step.site === loop.site;
    if (isDue && step.site.kind !== 'enter' && step.site.kind !== 'parameter') {
      turn++;
      isDue = false;
    }
    step.turn = step.index <= end ? turn : -1;
  }
}

/** With no event loop, the work is one long turn: the outermost loop around the first fork. */
export function markOneTurn({ steps }: Run, forks: readonly Step[]): void {
  if (forks.length === 0) {
    return;
  }
  const stack = stackOf(forks[0]);
  const loop = steps.find(
    (step) => step.site.kind === 'turn' && stack.some((each) => isIn(step, each)),
  );
  const start = (loop ?? forks[0]).index;
  const end = loop === undefined ? forks.at(-1)!.index : endOf(loop, steps);
  steps.slice(start).forEach((step) => (step.turn = step.index <= end ? 1 : -1));
}

function endOf(loop: Step, steps: readonly Step[]): number {
  return steps.findLastIndex((step) => stackOf(step).some((each) => isIn(loop, each)));
}

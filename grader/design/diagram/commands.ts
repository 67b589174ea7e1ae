import { Routine } from '../record/sites';
import { Change, Run, stackOf, Step } from '../record/steps';

/** The routines that, on some call, printed or changed something that was there before it. */
export function routinesWithEffects(runs: readonly Run[]): Set<Routine> {
  const found = new Set<Routine>();
  for (const { changes, prints } of runs) {
    for (const change of changes) {
      let step: Step | null = change.step;
      for (; step !== null && outlastsCall(change, step); step = step.caller) {
        found.add(step.frame.routine);
      }
    }
    for (const { step } of prints) {
      for (const { frame } of stackOf(step)) {
        found.add(frame.routine);
      }
    }
  }
  return found;
}

/** To count in a local variable, or to fill a new array, is only to work out an answer. */
function outlastsCall({ cell }: Change, { frame, caller }: Step): boolean {
  return cell.object === null
    ? cell.field.variable?.routine !== frame.routine
    : (cell.object.firstSeen?.index ?? 0) <= (caller?.index ?? 0);
}

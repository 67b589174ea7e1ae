import { Observation } from '../reading/Observation';
import { Memory } from '../record/Memory';
import { ClassInfo } from '../record/sites';
import { Change, stackOf, Step } from '../record/steps';

/** Whether a record or a collection was changed by a class that it does not belong to. */
export function isAnothers({ step, cell, holder }: Change, seen: Observation): boolean {
  const { owner, actor, routine } = step.frame;
  if (holder !== null) {
    const classes = Memory.classesOf(holder);
    // A static helper that is handed the thing itself works for its caller, whoever's helper it is.
    const isLent = routine.isStatic && step.inputs[0]?.reads[0]?.writer?.site.kind === 'parameter';
    const changers = isLent ? [actor, step.caller!.frame.owner] : [actor, owner];
    return (
      classes.length > 0 &&
      !isMainsOwn(step, classes) &&
      !changers.some((each) => classes.includes(each!))
    );
  }
  // What no field holds belongs to the code that made it, and passes it round during the run.
  const made = cell.object!.firstSeen;
  return (
    made !== null &&
    made.site.kind === 'literal' &&
    made.turn === 0 &&
    seen.signatures.isSpecific(seen.signatures.ofSite(step.site)) &&
    ![owner, actor].some((each) => seen.derives(each, made.frame.owner))
  );
}

/** The main class owns no frame, yet the fields of an instance of it are its own. */
export function isMainsOwn(step: Step, classes: readonly ClassInfo[]): boolean {
  return (
    step.frame.owner === null &&
    stackOf(step).some(
      ({ frame }) => frame.owner === null && classes.includes(frame.routine.class!),
    )
  );
}

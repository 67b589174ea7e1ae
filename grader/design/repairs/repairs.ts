import { Rubric, RuleName } from '../../lab/rubric';
import { Step } from '../record/steps';
import { forLoopDecides, forNoEventLoop } from './loop';
import { forNoMethods, forWorkOutsideObjects } from './procedures';
import { forBareSetter, forLeakedCollection, forOutsideWrite, forSharedVariable } from './state';
import { Uses } from './Uses';

const AT_A_STEP: Partial<Record<RuleName, (step: Step, uses: Uses) => string | undefined>> = {
  'outside-write': forOutsideWrite,
  'bare-setter': forBareSetter,
  'leaked-collection': forLeakedCollection,
  'shared-variable': forSharedVariable,
  'work-outside-objects': forWorkOutsideObjects,
  'loop-decides': forLoopDecides,
};

/** What to move, and where to, by the student's own names. Undefined where the run does not say. */
export function repairFor(
  rule: RuleName,
  step: Step | undefined,
  uses: Uses,
  rubric: Rubric,
): string | undefined {
  if (rule === 'no-methods') {
    return forNoMethods(uses);
  }
  if (rule === 'no-event-loop') {
    return forNoEventLoop(step, uses, Object.keys(rubric.events));
  }
  return step && AT_A_STEP[rule]?.(step, uses);
}

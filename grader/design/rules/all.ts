import { RuleName } from '../../lab/rubric';
import { deadClass, exposedCollection, staticState } from './advice';
import { bareSetter } from './bareSetter';
import { kindTest } from './kindTest';
import { leakedCollection } from './leakedCollection';
import { loopDecides } from './loopDecides';
import { noEventLoop } from './noEventLoop';
import { noMethods } from './noMethods';
import { outsideWrite } from './outsideWrite';
import { DesignRule } from './rule';
import { sharedVariable } from './sharedVariable';
import { workOutsideObjects } from './workOutsideObjects';

export const RULES: Readonly<Record<RuleName, DesignRule>> = {
  'no-methods': noMethods,
  'outside-write': outsideWrite,
  'bare-setter': bareSetter,
  'leaked-collection': leakedCollection,
  'shared-variable': sharedVariable,
  'work-outside-objects': workOutsideObjects,
  'no-event-loop': noEventLoop,
  'loop-decides': loopDecides,
  'kind-test': kindTest,
  'dead-class': deadClass,
  'static-state': staticState,
  'exposed-collection': exposedCollection,
};

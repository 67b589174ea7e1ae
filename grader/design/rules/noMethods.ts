import { isProvided } from '../../lab/provided';
import { SiteKind } from '../record/sites';
import { stackOf, Step } from '../record/steps';
import { DesignRule } from './rule';

/** To hand back an argument or a constant, or to pass a call on, is no work. */
const WORK: readonly SiteKind[] = ['member', 'assign', 'call', 'operator', 'test', 'literal'];

/** Catches `class Account { balance = 0; }` with every rule about balances in the main class. */
export const noMethods: DesignRule = {
  why: 'Classes that only hold data leave every rule about that data to other code.',
  nextStep:
    "Pick a procedure that mostly works on one class's fields, make it a method of that " +
    'class, and call it there.',

  find(seen, { entry, mainClass }) {
    const isInMethod = ({ frame: { routine, owner }, caller, site }: Step): boolean =>
      owner !== null &&
      !isProvided(site.file) &&
      routine.class !== null &&
      routine.kind !== 'constructor' &&
      (routine.kind !== 'function' || caller?.frame.routine.kind !== 'constructor');
    const works = seen.runs.some(
      ({ steps, prints }) =>
        steps.some(
          (step, i) =>
            WORK.includes(step.site.kind) &&
            steps[i + 1]?.site.kind !== 'enter' &&
            seen.isLive(step) &&
            isInMethod(step),
        ) || prints.some(({ step }) => stackOf(step).some(isInMethod)),
    );
    const saw = `no method of any class but ${mainClass} did any of the work`;
    return works ? [] : [{ at: entry, saw }];
  },
};

import { Observation } from '../reading/Observation';
import { Side } from '../reading/Side';
import { Step } from '../record/steps';
import { DesignRule, Sighting } from './rule';

/**
 * Catches `if (lift.isFull()) { ... } else { ... }` in the class that runs or stores the events.
 */
export const loopDecides: DesignRule = {
  needsOutcomes: true,
  why:
    'Code that runs or stores events should work for any model. ' +
    'As it is, each new rule changes it.',
  nextStep:
    'Keep the state, and each test of it, in a class that neither runs nor stores events. Tell ' +
    'that object what happened, and let it choose. It may schedule events.',

  find(seen, { nameOf, choiceAt }) {
    if (seen.loop === undefined) {
      return [];
    }
    const [start] = seen.loop.starts;
    const side = new Side(seen, (frame) => seen.isMachinery(frame));
    const sightings = side.decisions().map(({ fork, state, adviser }): Sighting => ({
      at: fork.site,
      step: fork,
      saw:
        `${nameOf(fork.frame)}, which runs or stores the events, looked at ` +
        `${state[0].cell.field.name} and chose ${choiceAt(fork)}`,
      doubt: adviser && `it may only be carrying out what ${adviser.name} chose`,
    }));
    if (sightings.length > 0) {
      return sightings;
    }
    const others = forksOutsideMachinery(seen);
    const sharesObject =
      others.length > 0 &&
      others.every(({ frame }) =>
        frame.self?.classes.some((each) => seen.loop!.machinery.has(each)),
      );
    if (sharesObject) {
      const [step] = others;
      const chose = `${nameOf(step.frame)} chose ${choiceAt(step)}`;
      const saw = `${chose}, on the object that runs the events`;
      const doubt = 'that code is in a base class, which knows of no loop';
      return [{ at: step.site, step, saw, doubt }];
    }
    if (others.length > 0 || side.isChoosingLeftToOthers()) {
      return [];
    }
    const step = seen.forks.flat()[0] ?? start;
    const runner = nameOf(start.frame);
    const saw = `${runner} runs the events, and no other class made any of the choices`;
    return [{ at: step.site, step, saw }];
  },
};

/** Other classes' forks that come first in their turn, or that look at the state. */
function forksOutsideMachinery(seen: Observation): Step[] {
  return seen.forks.flatMap((forks) =>
    forks.filter(
      (fork, i) =>
        fork.turn > 0 &&
        !seen.isMachinery(fork.frame) &&
        (fork.turn !== forks[i - 1]?.turn || seen.stateBehind(fork).length > 0),
    ),
  );
}

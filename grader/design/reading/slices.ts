import { Read, Step } from '../record/steps';

/** More steps than a real condition needs. With no limit, a long run would take quadratic time. */
const LONGEST_SLICE = 400;

/**
 * The steps that these depend on, nearest first. `through` says whether to look behind a step, and
 * `behind` whether to follow a read to the step that wrote the value.
 */
export function slice(
  start: readonly (Step | null)[],
  through: (step: Step) => boolean,
  behind: (read: Read, reader: Step) => boolean,
): Step[] {
  const found = new Set<Step>();
  const add = (step: Step | null): void => {
    if (step !== null) {
      found.add(step);
    }
  };
  start.forEach(add);
  for (const step of found) {
    if (found.size < LONGEST_SLICE && through(step)) {
      step.inputs.forEach(add);
      for (const read of step.reads) {
        if (behind(read, step)) {
          add(read.writer);
        }
      }
      add(step.guard);
    }
  }
  return [...found];
}

/** All that these steps read, in order. */
export function readsIn(steps: readonly Step[]): Read[] {
  const reads: Read[] = [];
  for (const step of steps) {
    for (const read of step.reads) {
      reads.push(read);
    }
  }
  return reads;
}

/**
 * True for a test that only leads to a step, and false for one that gives it a value, as `??` does.
 */
export function isControl({ site }: Step): boolean {
  return site.guards.length > 0 && site.user === null;
}

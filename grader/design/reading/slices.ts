import { LONGEST_TEXT } from '../../run/guest/recordFormat';
import { Site } from '../record/sites';
import { Read, Run, Step, Value } from '../record/steps';

/** More than any honest condition needs. It keeps the time in step with the length of a run. */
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
  const add = (step: Step | null): unknown => step !== null && found.add(step);
  start.forEach(add);
  for (const step of found) {
    if (found.size < LONGEST_SLICE && through(step)) {
      step.inputs.forEach(add);
      step.reads.forEach((read) => behind(read, step) && add(read.writer));
      add(step.guard);
    }
  }
  return [...found];
}

/**
 * True for a test that only leads to a step, and false for one that gives it a value, as `??` does.
 */
export function isControl({ site }: Step): boolean {
  return site.guards.length > 0 && site.user === null;
}

/** The sites on which the marked output depends. What the others do, nobody ever reads. */
export function liveSites(runs: readonly Run[], isAllMarked: boolean): Set<Site> {
  const live = new Set<Site>();
  for (const { steps, prints, promised } of runs) {
    const isReached = new Uint8Array(steps.length);
    const pending: Step[] = [];
    const reach = (step: Step | null): void => {
      if (step !== null && isReached[step.index] === 0) {
        isReached[step.index] = 1;
        pending.push(step);
      }
    };
    const marked = isAllMarked ? prints : lastLineOf(prints);
    marked.forEach(({ step }) => reach(step));
    makersOf(marked, steps).forEach(reach);
    promised.forEach(reach);
    for (let step = pending.pop(); step !== undefined; step = pending.pop()) {
      live.add(step.site);
      step.inputs.forEach(reach);
      step.reads.forEach(({ writer }) => reach(writer));
      reach(step.guard);
      reach(step.caller);
    }
  }
  return live;
}

/** A stream or a timer can print a text long after the program has let go of it. */
function makersOf(prints: Run['prints'], steps: readonly Step[]): Step[] {
  const printed = prints.map(({ text }) => text).join('');
  const isMuchOfIt = ({ type, text }: Value): boolean =>
    type === 'string' &&
    text.length >= Math.min(printed.length / 2, LONGEST_TEXT) &&
    printed.includes(text);
  return steps.filter((step) => step.value.firstSeen === step && isMuchOfIt(step.value));
}

function lastLineOf(prints: Run['prints']): Run['prints'] {
  const last = prints.findLastIndex(({ text }) => text.trim() !== '');
  const before = prints.findLastIndex(({ text }, i) => i < last && text.endsWith('\n'));
  return prints.slice(before + 1);
}

import path from 'node:path';
import { Case, loadCases } from './cases';
import { Lab } from './lab';

/** A small public case on which a program is watched, to judge its design. */
export interface Probe extends Case {
  /** Each outcome in the expected output, in order, as its place in the lab's list. */
  readonly outcomes: readonly number[];

  /** How often each of the lab's outcomes comes about. */
  readonly counts: readonly number[];
}

/** Watching a run costs far more than the run, so only the smallest cases are watched. */
const MOST_PROBES = 16;
const MOST_CHARACTERS = 6000;

/** Always from the lab's own folder, so that no option of a command moves a design level. */
export function loadProbes(lab: Lab): Probe[] {
  const sizeOf = ({ input, output }: Case): number => input.length + output.length;
  let room = MOST_CHARACTERS;
  return loadCases(lab, { cases: path.resolve(lab.folder, lab.design.probes) })
    .sort((a, b) => sizeOf(a) - sizeOf(b))
    .filter((each, i) => ((room -= sizeOf(each)) >= 0 && i < MOST_PROBES) || i === 0)
    .map((each) => {
      const outcomes = lab.design.outcomes
        .flatMap(({ pattern }, outcome) =>
          [...each.output.matchAll(new RegExp(pattern, 'gm'))].map(({ index }) => ({
            index,
            outcome,
          })),
        )
        .sort((a, b) => a.index - b.index)
        .map(({ outcome }) => outcome);
      const counts = lab.design.outcomes.map((_, i) => outcomes.filter((one) => one === i).length);
      return { ...each, outcomes, counts };
    });
}

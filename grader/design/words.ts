/** Says what was seen in the lab's own words. */
import { Lab, mainClassOf } from '../lab/lab';
import { Rubric } from '../lab/rubric';
import { Sources, textOf } from '../submission/sources';
import { Observation, ObservedRun } from './reading/Observation';
import { isSame } from './reading/Signatures';
import { Step } from './record/steps';
import { Context } from './rules/rule';

const LONGEST_INPUT = 60;
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

export function contextFor(seen: Observation, lab: Lab, sources: Sources): Context {
  const mainClass = mainClassOf(lab.entry);
  const main = seen.sites.find(
    ({ routine }) => routine.class?.name === mainClass && routine.name === 'main',
  );
  return {
    mainClass,
    entry: { file: lab.entry, line: main?.line ?? 1 },
    sourceLine: ({ file, line }) => textOf(sources.get(file))?.split('\n')[line - 1] ?? '',
    choiceAt: (fork) => describeChoice(seen, fork, lab.design),
    nameOf: ({ owner, routine }) =>
      owner?.name ?? (routine.class || routine.kind === 'module' ? mainClass : routine.name),
  };
}

export function describeInput(seen: Observation, step: Step | undefined, rubric: Rubric): string {
  if (step === undefined) {
    return 'On every input tried';
  }
  const { name, input } = runOf(seen, step).probe;
  const words = input.trim().split(/\s+/).join(' ');
  return words.length > LONGEST_INPUT ? `In the case ${name}` : `With ${rubric.input} ${words}`;
}

/** The third time that a fork takes its arm for an outcome is that outcome's third time. */
function describeChoice(seen: Observation, fork: Step, rubric: Rubric): string {
  const { signatures } = seen;
  const { steps, probe } = runOf(seen, fork);
  const arm = signatures.of(fork.arm);
  const earlier = steps.slice(0, fork.index);
  const kind = signatures.kinds.findIndex((each) =>
    earlier.some(({ turn, site }) => turn === fork.turn && isSame(signatures.ofSite(site), each)),
  );
  if (kind > 0 && seen.loop !== undefined) {
    return `what happens at ${Object.keys(rubric.events)[kind]}`;
  }
  const times = earlier.filter(
    (step) => step.site === fork.site && isSame(signatures.of(step.arm), arm),
  );
  const [position] = [...probe.outcomes.keys()]
    .filter((i) => arm?.[probe.outcomes[i]])
    .slice(times.length);
  if (kind === -1 || position === undefined || arm!.some((count) => count > 1)) {
    return 'what happens next';
  }
  const which = ORDINALS[position] ?? 'next';
  return `that ${rubric.outcomes[probe.outcomes[position]].says.replace('{nth}', which)}`;
}

function runOf({ runs }: Observation, step: Step): ObservedRun {
  return runs.find(({ steps }) => steps[step.index] === step)!;
}

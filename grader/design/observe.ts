import { Lab, mainClassOf } from '../lab/lab';
import { Probe } from '../lab/probes';
import { kindsOf } from '../lab/rubric';
import { Execution } from '../run/executions';
import { Program } from '../run/guest/protocol';
import { Trial } from '../run/Sandbox';
import { passes } from '../run/verdict';
import { Sources } from '../submission/sources';
import { Design } from './design';
import { diagramOf } from './diagram/diagramOf';
import { judge } from './judge';
import { Observation } from './reading/Observation';
import { tellOutcomesApart } from './reading/Signatures';
import { instrument } from './record/instrument';
import { Memory } from './record/Memory';
import { Replay } from './record/Replay';
import { Site } from './record/sites';
import { contextFor } from './words';

export interface Subject {
  readonly program: Program;
  readonly sources: Sources;
}

export interface Probing {
  readonly trial: Trial<Probe>;
  designFrom(executions: readonly Execution[]): Design;
}

interface Recorded {
  readonly probe: Probe;
  readonly record: Int32Array;
  readonly isRight: boolean;
}

/** A program that never ends would otherwise use up a time limit on every probe. */
const MOST_OVERRUNS = 2;

/** An instrumented copy of a program to run on the lab's probes, and how to judge what it does. */
export function probingOf(subject: Subject, lab: Lab, probes: readonly Probe[]): Probing {
  const { program, sites } = instrument(subject.program);
  return {
    trial: { program, inputs: probes, wentWell: passes, mostOverruns: MOST_OVERRUNS },
    designFrom: (executions) => designFrom(executions, { ...subject, sites, lab, probes }),
  };
}

function designFrom(
  executions: readonly Execution[],
  {
    sources,
    sites,
    lab,
    probes,
  }: Subject & { sites: readonly Site[]; lab: Lab; probes: readonly Probe[] },
): Design {
  if (executions.some(({ exceeded }) => exceeded === 'steps')) {
    return unobserved(lab, 'It takes too many steps.');
  }
  const ended = executions.flatMap((run, i): Recorded[] =>
    run.record !== undefined && run.exitCode === 0 && run.exceeded === null
      ? [{ probe: probes[i], record: run.record, isRight: passes(run, probes[i]) }]
      : [],
  );
  if (ended.length === 0) {
    return unobserved(lab, 'It came to a normal end on no input.');
  }

  // A wrong answer still shows who writes what, but not which code stands for which outcome.
  const right = ended.filter((each) => each.isRight);
  const usable = tellOutcomesApart(right.map(({ probe }) => probe))
    ? right
    : ended.map(withNoCounts);
  const memory = new Memory();
  const runs = usable.map(({ probe, record }) =>
    Object.assign(new Replay(record, sites, memory, mainClassOf(lab.entry)), { probe }),
  );
  const seen = new Observation(runs, sites, kindsOf(lab.design), lab.compare === 'whole-output');
  const whyUnknown =
    right.length === probes.length
      ? "The lab's outcomes and cases are too few to judge this rule."
      : `Only ${right.length} of ${probes.length} small cases pass, ` +
        'which is too few to judge this.';
  const design = judge(seen, lab.design, contextFor(seen, lab, sources), whyUnknown);
  return { ...design, diagram: diagramOf(seen, design.findings, mainClassOf(lab.entry)) };
}

function withNoCounts(run: Recorded): Recorded {
  return { ...run, probe: { ...run.probe, counts: [] } };
}

export function unobserved({ entry }: Lab, cause: string): Design {
  const message = `The program's run could not be observed. ${cause}`;
  return {
    level: null,
    findings: [],
    unsure: [{ rule: 'not-observed', file: entry, line: 1, message, levelIfBroken: 0 }],
  };
}

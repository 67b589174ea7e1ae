import { groupBy } from '../collections/groupBy';
import type { Design } from '../design/design';
import type { Subject } from '../design/observe';
import { Case } from '../lab/cases';
import { Lab } from '../lab/lab';
import { loadProbes, Probe } from '../lab/probes';
import { Execution } from '../run/executions';
import { Sandbox, Trial } from '../run/Sandbox';
import { CaseResult, judge, passes } from '../run/verdict';

/** What running a program shows. */
export interface Behaviour {
  readonly cases: readonly CaseResult[];
  readonly design: Design | null;
}

/** Runs a compiled program on a lab's cases, and watches it on the lab's probes. */
export class Runner {
  public readonly sandbox: Sandbox;

  /** The public cases, and then any private ones. The two never share a process. */
  private readonly groups: readonly (readonly Case[])[];
  private readonly probes: readonly Probe[];

  public constructor(
    private readonly lab: Lab,
    cases: readonly Case[],
    slots: number | undefined,
  ) {
    this.groups = groupBy(cases, ({ isPrivate }) => isPrivate).map(([, group]) => group);
    this.probes = lab.design.levels.length === 0 ? [] : loadProbes(lab);
    this.sandbox = new Sandbox(lab.limits, slots);
  }

  public async prepare(): Promise<void> {
    const starting = this.sandbox.prepare(this.groups.length);
    await Promise.all([starting, this.probes.length > 0 && import('../design/observe')]);
  }

  public async run(subject: Subject): Promise<Behaviour> {
    const trials = this.groups.map((inputs) => ({
      program: subject.program,
      inputs,
      wentWell: passes,
    }));

    // The probes are public, so they can follow the public cases in one process.
    let publicRuns: Promise<Execution[]> | undefined;
    const runProbes = (probes: Trial<Probe>): Promise<Execution[]> => {
      if (trials[0].inputs[0].isPrivate) {
        return this.sandbox.runAll(probes);
      }
      const both = this.sandbox.runWithCopy(trials[0], probes);
      [publicRuns] = both;
      return Promise.all(both).then(([, runs]) => runs);
    };
    const observing = this.observe(subject, runProbes);
    const [design, ...runs] = await Promise.all([
      observing,
      observing.then(() => publicRuns ?? this.sandbox.runAll(trials[0])),
      ...trials.slice(1).map((trial) => this.sandbox.runAll(trial)),
    ]);
    const cases = this.groups.flatMap((group, g) =>
      group.map((each, i) => judge(each, runs[g][i], this.lab)),
    );
    return { cases, design };
  }

  /** If this fails, the cases and the style still stand, and staff give the level. */
  private async observe(
    subject: Subject,
    runProbes: (probes: Trial<Probe>) => Promise<Execution[]>,
  ): Promise<Design | null> {
    if (this.probes.length === 0) {
      return null;
    }
    const { observeDesign, unobserved } = await import('../design/observe');
    return observeDesign(subject, this.lab, this.probes, runProbes).catch((error: Error) =>
      unobserved(this.lab, error.message),
    );
  }
}

import { groupBy } from '../collections/groupBy';
import type { Design } from '../design/design';
import type { Probing, Subject } from '../design/observe';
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
    const [first, ...others] = this.groups.map((inputs) => ({
      program: subject.program,
      inputs,
      wentWell: passes,
    }));
    const [[firstRuns, design], ...otherRuns] = await Promise.all([
      this.runAndObserve(first, subject),
      ...others.map((trial) => this.sandbox.runAll(trial)),
    ]);
    const runs = [firstRuns, ...otherRuns];
    const cases = this.groups.flatMap((group, g) =>
      group.map((each, i) => judge(each, runs[g][i], this.lab)),
    );
    return { cases, design };
  }

  /** If the observing fails, the cases and the style still stand, and staff give the level. */
  private async runAndObserve(
    cases: Trial<Case>,
    subject: Subject,
  ): Promise<[Execution[], Design | null]> {
    const { lab, probes, sandbox } = this;
    if (probes.length === 0) {
      return [await sandbox.runAll(cases), null];
    }
    const { probingOf, unobserved } = await import('../design/observe');
    const giveUp = (error: unknown): Design => unobserved(lab, (error as Error).message);
    let probing: Probing;
    try {
      probing = probingOf(subject, lab, probes);
    } catch (error) {
      return [await sandbox.runAll(cases), giveUp(error)];
    }
    // The probes are public, so they can follow the public cases in one process.
    const [runs, probeRuns] = cases.inputs[0].isPrivate
      ? [sandbox.runAll(cases), sandbox.runAll(probing.trial)]
      : sandbox.runWithCopy(cases, probing.trial);
    return Promise.all([runs, probeRuns.then(probing.designFrom).catch(giveUp)]);
  }
}

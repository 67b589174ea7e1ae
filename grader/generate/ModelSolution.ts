import { existsSync } from 'node:fs';
import path from 'node:path';
import { compile } from '../compile/compile';
import { Case, loadCases } from '../lab/cases';
import { REFERENCE_FOLDER, STARTER_FOLDER } from '../lab/kit';
import { Lab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { Input, Program } from '../run/guest/protocol';
import { Sandbox } from '../run/Sandbox';
import { statusOf } from '../run/verdict';
import { openSubmission } from '../submission/submission';

/** The program that answers come from: the reference or, in a copy that has none, the starter. */
export class ModelSolution {
  private constructor(
    public readonly folder: string,
    private readonly program: Program,
    private readonly sandbox: Sandbox,
  ) {}

  /** Undefined if the lab has neither. One that fails the lab's own cases is not trusted. */
  public static async of(lab: Lab): Promise<ModelSolution | undefined> {
    const folder = [REFERENCE_FOLDER, STARTER_FOLDER]
      .map((name) => path.join(lab.folder, name))
      .find(existsSync);
    if (folder === undefined) {
      return undefined;
    }
    const work = await openSubmission(folder, lab);
    const compiled = 'problem' in work ? work.problem : compile(work.sources, lab);
    const model =
      'reason' in compiled
        ? undefined
        : new ModelSolution(
            folder,
            { entry: lab.entry, modules: compiled.modules },
            new Sandbox(lab.limits),
          );
    if (model === undefined || (await model.failures(loadCases(lab))).length > 0) {
      throw new UsageError(
        `Answers come from ${folder}, but it does not pass the lab's own cases. ` +
          `"labkit test ${folder}" shows why.`,
      );
    }
    return model;
  }

  public async failures(cases: readonly Case[]): Promise<Case[]> {
    const runs = await this.sandbox.runAll(
      this.program,
      cases,
      (run, each) => statusOf(run, each) === 'pass',
    );
    return cases.filter((each, i) => statusOf(runs[i], each) !== 'pass');
  }

  /** Undefined for an input on which it does not come to a normal end. */
  public async outputsFor(inputs: readonly Input[]): Promise<(string | undefined)[]> {
    const runs = await this.sandbox.runAll(
      this.program,
      inputs,
      ({ exitCode, exceeded }) => exitCode === 0 && !exceeded,
    );
    return runs.map(({ exitCode, exceeded, stdout }) =>
      exitCode === 0 && !exceeded ? stdout : undefined,
    );
  }
}

import { existsSync } from 'node:fs';
import path from 'node:path';
import { askAnalyser } from '../analyser/pool';
import { Case, loadCases } from '../lab/cases';
import { REFERENCE_FOLDER, STARTER_FOLDER } from '../lab/kit';
import { Lab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { Execution } from '../run/executions';
import { Input, Program } from '../run/guest/protocol';
import { Sandbox } from '../run/Sandbox';
import { passes } from '../run/verdict';
import { placeOf } from '../submission/finding';
import { listFolder } from '../submission/folder';
import { readSources, Sources } from '../submission/sources';

/** One of the lab's own programs, such as its reference or its generator. It too runs confined. */
export class LabProgram {
  private constructor(
    public readonly file: string,
    public readonly sources: Sources,
    private readonly program: Program,
    private readonly sandbox: Sandbox,
  ) {}

  /** `file` is the entry's path, and `sources` the files of its folder. */
  public static async of(file: string, sources: Sources, lab: Lab): Promise<LabProgram> {
    const entry = path.basename(file);
    const compiled = await askAnalyser('compile', { sources, lab: { ...lab, entry } });
    if ('reason' in compiled) {
      const [first] = compiled.findings;
      const cause = first ? `${placeOf(first)} ${first.message}` : compiled.message;
      throw new UsageError(`${file} does not compile: ${cause}`);
    }
    return new LabProgram(file, sources, { entry, ...compiled }, new Sandbox(lab.limits));
  }

  public static async at(relative: string, lab: Lab): Promise<LabProgram> {
    const file = path.resolve(lab.folder, relative);
    if (!existsSync(file)) {
      throw new UsageError(`The lab needs ${file}, which is not there.`);
    }
    return LabProgram.of(file, await readSources(listFolder(path.dirname(file)), lab.limits), lab);
  }

  /**
   * The program that answers come from. In a copy with no reference that is the starter, if it
   * passes the lab's cases, as one that is to be refactored does.
   */
  public static async model(lab: Lab): Promise<LabProgram | undefined> {
    const file = [REFERENCE_FOLDER, STARTER_FOLDER]
      .map((folder) => path.join(folder, lab.entry))
      .find((each) => existsSync(path.join(lab.folder, each)));
    if (file === undefined) {
      return undefined;
    }
    const model = await LabProgram.at(file, lab);
    const [failed] = await model.failures(loadCases(lab));
    if (failed !== undefined && file.startsWith(REFERENCE_FOLDER)) {
      throw new UsageError(
        `Answers come from ${model.file}, but it fails the case ${failed.name}.`,
      );
    }
    return failed === undefined ? model : undefined;
  }

  public async failures(cases: readonly Case[]): Promise<Case[]> {
    const runs = await this.sandbox.runAll({
      program: this.program,
      inputs: cases,
      wentWell: passes,
    });
    return cases.filter((each, i) => !passes(runs[i], each));
  }

  /** Stops at the first case that goes past a limit, since a mistake may be an endless loop. */
  public async passesAll(cases: readonly Case[]): Promise<boolean> {
    const runs = await this.sandbox.runAll({
      program: this.program,
      inputs: cases,
      wentWell: passes,
      mostOverruns: 1,
    });
    return runs.every((run, i) => passes(run, cases[i]));
  }

  /** Undefined for an input on which it does not come to a normal end. */
  public async outputsFor(inputs: readonly (Input | string)[]): Promise<(string | undefined)[]> {
    const ends = ({ exitCode, exceeded }: Execution): boolean => exitCode === 0 && !exceeded;
    const given = inputs.map((input) =>
      typeof input === 'string' ? { input, asFile: false } : input,
    );
    const runs = await this.sandbox.runAll({
      program: this.program,
      inputs: given,
      wentWell: ends,
    });
    return runs.map((run) => (ends(run) ? run.stdout : undefined));
  }
}

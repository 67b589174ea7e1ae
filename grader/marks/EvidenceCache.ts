import { Case } from '../lab/cases';
import { digest, graderDigest } from '../lab/digest';
import { Lab } from '../lab/lab';
import { loadProbes } from '../lab/probes';
import { Grader, StaffResult } from '../mark/Grader';
import { scoreOf } from '../mark/score';
import { Submission } from '../submission/submission';
import { Source, Store } from './Store';

export interface Found extends StaffResult {
  readonly source: Source;
}

/**
 * Keeps what was found in each version of each program. Scores are worked out from that anew, so a
 * new title, weight, gate or deadline runs nothing again.
 */
export class EvidenceCache {
  private readonly setting: string;
  private grader: Grader | undefined;

  public constructor(
    private readonly lab: Lab,
    private readonly cases: readonly Case[],
    private readonly store: Store,
  ) {
    const { entry, answerFields, compare, tolerance, design, limits, style, provided } = lab;
    const probes = design.levels.length === 0 ? [] : loadProbes(lab);
    const runs = cases.map(({ name, input, output, asFile, isPrivate }) => [
      name,
      input,
      output,
      asFile,
      isPrivate,
    ]);
    this.setting = digest(
      graderDigest(),
      JSON.stringify([
        entry,
        answerFields,
        compare,
        tolerance,
        provided,
        { ...design, probes },
        limits,
        style,
        runs,
      ]),
    );
  }

  public async find(work: Submission): Promise<Found> {
    const bare = 'sources' in work ? { ...work, notes: [] } : work;
    const contents = JSON.stringify('sources' in work ? [...work.sources] : work);
    const { value, source } = await this.store.cached(
      digest(this.setting, contents),
      () => {
        this.grader ??= new Grader(this.lab, this.cases);
        return this.grader.gradeForStaff(bare);
      },
      ({ result }) => result.status !== 'grader-error',
    );
    return { ...value, result: { ...value.result, ...scoreOf(value.result, this.lab) }, source };
  }
}

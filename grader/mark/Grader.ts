import { askAnalyser, closeAnalysers, prepareAnalyser } from '../analyser/pool';
import { Case } from '../lab/cases';
import { KIT_VERSION } from '../lab/kit';
import { Lab } from '../lab/lab';
import { isProvided } from '../lab/provided';
import { courseRulesOf } from '../lab/style';
import { CaseResult, concealed, skipped } from '../run/verdict';
import { problem, Problem, Reason } from '../submission/problem';
import { Sources } from '../submission/sources';
import { Submission, Work } from '../submission/submission';
import { excerpt } from '../text/visible';
import { brokenRuleCount, Evidence, Result } from './result';
import { Behaviour, Runner } from './Runner';
import { scoreOf } from './score';
import { LONGEST_MESSAGE, MOST_FINDINGS_PER_RULE, shown } from './shown';
import { mayBeSlip, symptomOf } from './symptoms';

export interface StaffResult {
  readonly result: Result;

  /** Explained in full, which no student may see. */
  readonly privateFailures: readonly CaseResult[];
}

type Examined = Evidence & Pick<Result, 'files' | 'notes'>;

const STATUS_FOR: Partial<Record<Reason, Evidence['status']>> = {
  'no-entry': 'missing',
  'refused': 'missing',
  'grader-fault': 'grader-error',
};

const MOST_UNUSED_FILES = 10;

/** The one pass: compile, then cases beside style and design, then the score. */
export class Grader {
  private readonly runner: Runner;

  /** By default, as many cases run at once as there are cores and memory for. */
  public constructor(
    private readonly lab: Lab,
    private readonly cases: readonly Case[],
    casesAtOnce?: number,
  ) {
    this.runner = new Runner(lab, cases, casesAtOnce);
    prepareAnalyser();
  }

  /** Rejects only for a mistake in the lab. A fault of the grader's is a result with no score. */
  public async grade(submission: Submission): Promise<Result> {
    return (await this.gradeForStaff(submission)).result;
  }

  public async gradeForStaff(submission: Submission): Promise<StaffResult> {
    const isolation = this.runner.sandbox.isolation();
    const { files, notes, ...evidence } =
      'problem' in submission ? this.notRun(submission.problem) : await this.examine(submission);
    const present =
      'sources' in submission && files.length > 0 ? [...submission.sources.keys()] : [];
    const unused = present.filter((file) => !files.includes(file)).slice(0, MOST_UNUSED_FILES);
    const result: Result = {
      version: 1,
      graderVersion: KIT_VERSION,
      ...scoreOf(evidence, this.lab),
      ...evidence,
      cases: evidence.cases.map(concealed),
      files,
      unusedFiles: unused.map((file) => excerpt(file)),
      notes: [...this.lab.notes, ...('notes' in submission ? submission.notes : []), ...notes].map(
        (note) => excerpt(note, LONGEST_MESSAGE),
      ),
      isolation: (await isolation).name,
    };
    return {
      result,
      privateFailures: evidence.cases.filter((each) => each.private && each.failure),
    };
  }

  /** Uses idle time, such as while the analyser starts, to make the next marking quicker. */
  public prepare(): Promise<void> {
    return this.runner.prepare();
  }

  public close(): void {
    this.runner.sandbox.close();
    closeAnalysers();
  }

  private async examine({ sources }: Work): Promise<Examined> {
    let files: string[] = [];
    let running: Promise<Behaviour | Error> | undefined;
    const analysis = await askAnalyser('check', { sources, lab: this.lab }, (modules) => {
      files = Object.keys(modules).filter((file) => !isProvided(file));
      const program = { entry: this.lab.entry, modules };
      running ??= this.runner.run({ program, sources }).catch((error: Error) => error);
    });
    const behaviour = await running;

    if ('reason' in analysis) {
      // What has compiled is within every limit, so an analysis that fails is our fault.
      return this.notRun(
        behaviour === undefined ? analysis : problem('grader-fault', analysis.message),
        sources,
      );
    }
    if (behaviour instanceof Error) {
      return this.notRun(problem('grader-fault', behaviour.message));
    }
    const { style, notes } = analysis;
    const { cases, design } = behaviour!;
    return {
      status: 'graded',
      problem: null,
      cases: await this.withCauses(cases, sources),
      style: {
        findings: shown(style, sources),
        kept: courseRulesOf(this.lab.style).length - brokenRuleCount({ findings: style }),
      },
      design: design
        ? {
            ...design,
            findings: shown(design.findings, sources),
            unsure: shown(design.unsure, sources),
          }
        : null,
      files,
      notes,
    };
  }

  /** A cause is only a hint. If looking for one fails, the verdicts stand without it. */
  private async withCauses(
    cases: readonly CaseResult[],
    sources: Sources,
  ): Promise<readonly CaseResult[]> {
    const failed = cases.filter(mayBeSlip);
    if (failed.length === 0) {
      return cases;
    }
    const symptoms = failed.map((each) => symptomOf(each, failed));
    const causes = await askAnalyser('findCauses', { sources, lab: this.lab, symptoms });
    return cases.map((each) => {
      const cause = !('reason' in causes) && causes[failed.indexOf(each)];
      return cause
        ? { ...each, failure: { ...each.failure!, cause: shown([cause], sources)[0] } }
        : each;
    });
  }

  private notRun({ reason, message, findings }: Problem, sources: Sources = new Map()): Examined {
    return {
      status: STATUS_FOR[reason] ?? 'compile-error',
      problem: problem(
        reason,
        excerpt(message, LONGEST_MESSAGE),
        shown(findings.slice(0, MOST_FINDINGS_PER_RULE), sources),
      ),
      cases: this.cases.map(skipped),
      style: { findings: [] },
      design: null,
      files: [],
      notes: [],
    };
  }
}

import pLimit, { LimitFunction } from 'p-limit';
import { groupBy } from '../collections/groupBy';
import type { Design } from '../design/design';
import type { Subject } from '../design/observe';
import { Case } from '../lab/cases';
import { KIT_VERSION } from '../lab/kit';
import { Lab } from '../lab/lab';
import { loadProbes, Probe } from '../lab/probes';
import { isProvided } from '../lab/provided';
import { Program } from '../run/guest/protocol';
import { Sandbox } from '../run/Sandbox';
import { excerpt } from '../run/text';
import { CaseResult, concealed, judge, skipped } from '../run/verdict';
import { Finding, problem, Problem, Reason } from '../submission/problem';
import { Submission, Work } from '../submission/submission';
import { Analyser } from './Analyser';
import { Evidence, Result } from './result';
import { scoreOf } from './score';

export interface Capacity {
  /** How many submissions are compiled and linted at once. */
  readonly analysers?: number;

  /** How many cases run at once. By default, as many as there are cores and memory for. */
  readonly cases?: number;
}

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

/** These keep a result small, whatever the submission. None can change the score. */
const MOST_FINDINGS_PER_RULE = 25;
const MOST_UNUSED_FILES = 10;
const LONGEST_MESSAGE = 600;

/** The one pass: compile, then cases beside style and design, then the score. */
export class Grader {
  private readonly sandbox: Sandbox;
  private readonly probes: readonly Probe[];
  private readonly analysers: readonly Analyser[];
  private readonly idle: Analyser[];
  private readonly whenAnalyserIsFree: LimitFunction;

  public constructor(
    private readonly lab: Lab,
    private readonly cases: readonly Case[],
    capacity: Capacity = {},
  ) {
    this.probes = lab.design.levels.length === 0 ? [] : loadProbes(lab);
    this.analysers = Array.from({ length: capacity.analysers ?? 1 }, () => new Analyser());
    this.idle = [...this.analysers];
    this.whenAnalyserIsFree = pLimit(this.analysers.length);
    this.sandbox = new Sandbox(lab.limits, capacity.cases);
  }

  /** Rejects only for a mistake in the lab. A fault of the grader's is a result with no score. */
  public async grade(submission: Submission): Promise<Result> {
    return (await this.gradeForStaff(submission)).result;
  }

  public async gradeForStaff(submission: Submission): Promise<StaffResult> {
    const isolation = this.sandbox.isolation();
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

  /** Uses idle time to make the next marking quicker. */
  public prepare(): Promise<void> {
    return this.sandbox.prepare(this.cases.length);
  }

  public close(): void {
    this.sandbox.close();
    this.analysers.forEach((analyser) => analyser.close());
  }

  private async examine({ sources }: Work): Promise<Examined> {
    let files: string[] = [];
    let running: Promise<CaseResult[] | Error> | undefined;
    let observing: Promise<Design | null> | undefined;
    const review = await this.whenAnalyserIsFree(async () => {
      const analyser = this.idle.pop()!;
      const outcome = analyser.analyse({ sources, lab: this.lab }, (modules) => {
        files = Object.keys(modules).filter((file) => !isProvided(file));
        const program = { entry: this.lab.entry, modules };
        observing = this.observe({ program, sources });
        running = this.runCases(program).catch((error: Error) => error);
      });
      return outcome.finally(() => this.idle.push(analyser));
    });
    const [cases, design] = await Promise.all([running, observing]);

    if ('reason' in review) {
      // What has compiled is within every limit, so a review that fails is our fault.
      return this.notRun(cases === undefined ? review : problem('grader-fault', review.message));
    }
    if (cases instanceof Error) {
      return this.notRun(problem('grader-fault', cases.message));
    }
    const { style, notes } = review;
    return {
      status: 'graded',
      problem: null,
      cases: cases!,
      style: { findings: bounded(style) },
      design: design
        ? { ...design, findings: bounded(design.findings), unsure: bounded(design.unsure) }
        : null,
      files,
      notes,
    };
  }

  private runCases(program: Program): Promise<CaseResult[]> {
    return Promise.all(
      this.cases.map(async (each) => judge(each, await this.sandbox.run(program, each), this.lab)),
    );
  }

  /** If this fails, the cases and the style still stand, and staff give the level. */
  private async observe(subject: Subject): Promise<Design | null> {
    if (this.probes.length === 0) {
      return null;
    }
    const { observeDesign, unobserved } = await import('../design/observe');
    return observeDesign(subject, this.lab, this.probes, this.sandbox).catch((error: Error) =>
      unobserved(this.lab, error.message),
    );
  }

  private notRun({ reason, message, findings }: Problem): Examined {
    return {
      status: STATUS_FOR[reason] ?? 'compile-error',
      problem: problem(
        reason,
        excerpt(message, LONGEST_MESSAGE),
        bounded(findings).slice(0, MOST_FINDINGS_PER_RULE),
      ),
      cases: this.cases.map(skipped),
      style: { findings: [] },
      design: null,
      files: [],
      notes: [],
    };
  }
}

function bounded<F extends Finding>(findings: readonly F[]): F[] {
  const kept = new Set(
    groupBy(findings, ({ rule }) => rule).flatMap(([, all]) =>
      all.slice(0, MOST_FINDINGS_PER_RULE),
    ),
  );
  return findings
    .filter((finding) => kept.has(finding))
    .map((finding) => ({
      ...finding,
      file: excerpt(finding.file),
      message: excerpt(finding.message, LONGEST_MESSAGE),
    }));
}

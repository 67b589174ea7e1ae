import { Case } from '../lab/cases';
import { Lab, Limits } from '../lab/lab';
import { Finding } from '../submission/finding';
import { linesOf } from '../text/lines';
import { excerpt } from '../text/visible';
import { differenceIn, withPlainZeros } from './answers';
import { Execution } from './executions';
import { WHAT_IS_ALLOWED } from './guest/forbidden';
import { Limit } from './guest/protocol';
import { Divergence, explainWrongAnswer, findDivergence } from './hints';

export type CaseStatus = 'pass' | 'wrong-answer' | 'crash' | 'timeout' | 'limit' | 'skipped';

export interface CaseResult {
  readonly name: string;
  readonly status: CaseStatus;

  /** The last lines. Both are null for a private case, and `actual` if nothing was printed. */
  readonly expected: string | null;
  readonly actual: string | null;
  readonly private: boolean;

  /** What the program tried that the lab does not allow, even if it then carried on. */
  readonly forbidden: readonly string[];

  /** Only for a public case that failed. */
  readonly failure?: {
    readonly message: string;
    readonly input: string;
    readonly asFile: boolean;

    /** The student's own frames of a crash, innermost first, as `File.ts:12`. */
    readonly frames: readonly string[];
    readonly divergence: Divergence | null;

    /** The slip that is to blame, where it is known. */
    readonly cause?: Finding;
  };
}

const MOST_FRAMES = 5;
const MOST_ATTEMPTS = 5;

export function skipped({ name, output, isPrivate }: Case): CaseResult {
  const expected = isPrivate ? null : linesOf(output).at(-1)!;
  return { name, status: 'skipped', expected, actual: null, private: isPrivate, forbidden: [] };
}

/** Of a private case, students see neither what was printed nor how it failed: both carry input. */
export function concealed(result: CaseResult): CaseResult {
  if (!result.private || result.status === 'skipped') {
    return result;
  }
  return {
    name: result.name,
    status: result.status === 'pass' ? 'pass' : 'wrong-answer',
    expected: null,
    actual: null,
    private: true,
    forbidden: result.forbidden.length > 0 ? ['(in a private case)'] : [],
  };
}

/** In full, even for a private case. */
export function judge(testCase: Case, run: Execution, lab: Lab): CaseResult {
  const expected = linesOf(testCase.output);
  const printed = linesOf(run.stdout);
  const status = statusOf(run, testCase);

  const result: CaseResult = {
    name: testCase.name,
    status,
    expected: expected.at(-1)!,
    actual: printed.length === 0 ? null : excerpt(printed.at(-1)!),
    private: testCase.isPrivate,
    forbidden: run.forbidden.slice(0, MOST_ATTEMPTS).map((attempt) => excerpt(attempt)),
  };
  if (status === 'pass') {
    return result;
  }

  const { input, asFile } = testCase;
  if (status === 'wrong-answer' && testCase.compare === 'whole-output') {
    const { index, given, wanted } = differenceIn(run.stdout, testCase.output, testCase)!;
    const message =
      'The output first goes wrong in its line ' + `${index + 1}, not counting blank ones.`;
    const lines = {
      expected: wanted ?? '(the end)',
      actual: given === undefined ? null : excerpt(given),
    };
    return {
      ...result,
      ...lines,
      failure: { message, input, asFile, frames: [], divergence: null },
    };
  }
  if (status === 'wrong-answer') {
    const message =
      result.forbidden.length > 0
        ? `${result.forbidden[0]} is not allowed. ${WHAT_IS_ALLOWED}`
        : explainWrongAnswer(
            expected.at(-1)!,
            printed.map(withPlainZeros),
            linesOf(run.stderr),
            lab.answerFields,
          );
    const divergence = findDivergence(expected, printed);
    return { ...result, failure: { message, input, asFile, frames: [], divergence } };
  }
  const ending =
    run.exceeded === null
      ? explainCrash(run)
      : { message: explainLimit(run.exceeded, lab.limits), frames: [] };
  return { ...result, failure: { ...ending, input, asFile, divergence: null } };
}

export function passes(run: Execution, testCase: Case): boolean {
  return statusOf(run, testCase) === 'pass';
}

function statusOf(run: Execution, testCase: Case): CaseStatus {
  if (run.exceeded !== null) {
    return run.exceeded === 'time' || run.exceeded === 'idle' ? 'timeout' : 'limit';
  }
  if (run.exitCode !== 0) {
    return 'crash';
  }
  return differenceIn(run.stdout, testCase.output, testCase) === undefined
    ? 'pass'
    : 'wrong-answer';
}

function explainCrash(run: Execution): { message: string; frames: string[] } {
  const lines = linesOf(run.thrown ?? run.stderr);
  const isFrame = (line: string): boolean => line.startsWith('    at ');
  const frames = lines
    .filter(isFrame)
    .slice(0, MOST_FRAMES)
    .map((line) => excerpt(line.slice(7)));
  const words = excerpt(lines.filter((line) => !isFrame(line)).join(' '), 500);
  if (run.thrown === null) {
    const cause = run.exitCode === null ? 'a signal' : `exit code ${run.exitCode}`;
    const ending = `The program ended with ${cause}`;
    return { message: words === '' ? `${ending}.` : `${ending}, saying: ${words}`, frames };
  }
  const message = words.startsWith('EvalError')
    ? `Running text as code is not allowed. ${WHAT_IS_ALLOWED}`
    : words;
  const sealed = /object is not extensible/.test(words)
    ? ' In this lab nothing may be added to Object.prototype ' +
      'or Function.prototype, or to a frozen object.'
    : '';
  return { message: message + sealed, frames };
}

function explainLimit(limit: Limit, limits: Limits): string {
  const messages: Record<Limit, string> = {
    time:
      `The program was stopped after ${limits.caseSeconds} s of processor time. Look for a ` +
      'loop that never ends, because an event is never removed or a flag is never cleared.',
    idle:
      `The program was stopped after waiting for ${limits.caseSeconds} s. Look for a timer ` +
      'that is never cleared.',
    output:
      `The program printed more than ${limits.outputKilobytes} kB. Look for a loop that ` +
      'never ends.',
    memory:
      `The program used more than ${limits.memoryMegabytes} MB of memory. Look for a list ` +
      'that grows for ever.',
    steps: 'The program takes far more steps than its inputs call for.',
  };
  return messages[limit];
}

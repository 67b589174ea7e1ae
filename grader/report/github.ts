import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { Result } from '../mark/result';
import { Finding } from '../submission/finding';
import { drawing, fenced } from './markdown';
import { summaryRows, whyNoMark } from './summary';

/** GitHub shows no more than this of each level for one step. */
const MOST_ANNOTATIONS = 10;

/**
 * Returns the step's log, and appends to its summary and outputs. `folder` is the submission's
 * path in the repository, and `report` the text report.
 */
export function publishToGitHub(result: Result, report: string, folder: string): string {
  appendTo(process.env.GITHUB_STEP_SUMMARY, fenced(report) + drawing(result));

  // Student text cannot act as a command between these two, because it cannot know the token.
  const token = randomUUID();
  const log = `::stop-commands::${token}\n${report}::${token}::\n`;
  if (result.score === null) {
    return command('error', { title: 'No mark' }, whyNoMark(result)) + log;
  }

  const [first, rest] = reporterResults(result, result.score);
  appendTo(process.env.GITHUB_OUTPUT, `score=${result.score}\nfirst=${first}\nrest=${rest}\n`);

  const annotate = (level: string, findings: readonly Finding[]): string[] =>
    findings
      .slice(0, MOST_ANNOTATIONS)
      .map(({ rule, file, line, message }) =>
        command(level, { file: path.posix.join(folder, file), line, title: rule }, message),
      );
  const obstacles = (result.design?.findings ?? [])
    .filter(({ blocks }) => blocks !== null)
    .map((finding) => ({ ...finding, message: `${finding.message} ${finding.nextStep}` }));
  const totals = { totalPoints: result.score, maxPoints: result.maxScore };
  return [
    command(
      'notice',
      { title: 'Autograding complete' },
      `Points ${result.score}/${result.maxScore}`,
    ),
    command('notice', { title: 'Autograding report' }, JSON.stringify(totals)),
    ...annotate('error', [...(result.problem?.findings ?? []), ...crashes(result), ...obstacles]),
    ...annotate('warning', result.style.findings),
    log,
  ].join('');
}

/**
 * Input for Classroom's reporter, whose table multiplies the share of tests passed by the maximum.
 * That prints 29 of 100 as 28.999999999999996. So each point is a test, and they are cut into two
 * runners that each pass or fail as a whole. Neither may be empty.
 */
function reporterResults(result: Result, score: number): string[] {
  const points = summaryRows(result)
    .flatMap(({ name, earned, max }) =>
      Array.from({ length: max }, (_, i) => ({
        name: `${name}: point ${i + 1} of ${max}`,
        status: i < earned ? 'pass' : 'fail',
        score: i < earned ? 1 : 0,
        line_no: 0,
      })),
    )
    .sort((a, b) => b.score - a.score);
  const cut = score > 0 && score < result.maxScore ? score : 1;
  return [points.slice(0, cut), points.slice(cut)].map((tests) => {
    const runner = { version: 1, status: tests[0]?.status, max_score: tests.length, tests };
    return Buffer.from(JSON.stringify(runner)).toString('base64');
  });
}

function crashes({ cases }: Result): Finding[] {
  const failure = cases.find((each) => each.failure?.frames.length)?.failure;
  const cause = cases.find((each) => each.failure?.cause)?.failure!.cause;
  if (cause !== undefined) {
    return [cause];
  }
  const place = /^(.*):(\d+)$/.exec(failure?.frames[0] ?? '');
  return place
    ? [{ rule: 'crash', file: place[1], line: Number(place[2]), message: failure!.message }]
    : [];
}

function command(
  name: string,
  properties: Record<string, string | number>,
  message: string,
): string {
  const list = Object.entries(properties).map(
    ([key, value]) => `${key}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`,
  );
  return `::${name} ${list.join(',')}::${message.replace(/[%\r\n]/g, encodeURIComponent)}\n`;
}

function appendTo(file: string | undefined, text: string): void {
  if (file) {
    appendFileSync(file, text);
  }
}

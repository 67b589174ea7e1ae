import { groupBy } from '../collections/groupBy';
import { WHAT_IS_ALLOWED } from '../run/guest/forbidden';
import { CaseResult } from '../run/verdict';
import { excerpt, visible } from '../text/visible';
import { place } from './findingSections';
import { Section, wrap } from './layout';

/** A longer input is shown on as few lines as will hold it. */
const MOST_INPUT_LINES = 6;
const LONGEST_INPUT = 4000;

/** Lists the failing cases, and explains the smallest of them in full. */
export function caseSection(
  cases: readonly CaseResult[],
  commandFor: (caseName: string) => string,
): Section {
  const failed = cases.filter(({ status }) => status !== 'pass' && status !== 'skipped');
  const listed = groupBy(failed, (each) => (each.private ? 'private' : each.status)).flatMap(
    ([label, group]) => wrap(`  ${label}: `, group.map(({ name }) => name).join(', ')),
  );
  const smallest = caseToMend(cases);
  const explained =
    smallest === undefined
      ? ['  Private cases show only whether they pass.']
      : [
          '',
          ...explainCase(smallest, `${smallest.name}, the smallest: `),
          `  repeat    ${commandFor(smallest.name)}`,
        ];
  return { heading: 'Failing cases', lines: failed.length === 0 ? [] : [...listed, ...explained] };
}

/** The smallest failing public case. One that does not even end comes before a wrong answer. */
export function caseToMend(cases: readonly CaseResult[]): CaseResult | undefined {
  const ends = ({ status }: CaseResult): number => Number(status === 'wrong-answer');
  return cases
    .filter((each) => each.failure !== undefined)
    .sort((a, b) => ends(a) - ends(b) || a.failure!.input.length - b.failure!.input.length)[0];
}

/** All that is known of one case: its cause first. */
export function describeCase(result: CaseResult): string[] {
  const { failure } = result;
  return failure === undefined
    ? forbiddenSection([result]).lines.slice()
    : [...(failure.cause ? place(failure.cause, '  ') : []), ...explainCase(result)];
}

/** An attempt that the program caught and survived would otherwise go unmentioned. */
export function forbiddenSection(cases: readonly CaseResult[]): Section {
  const [attempt] = cases
    .filter((each) => each.status === 'pass' && !each.private)
    .flatMap((each) => each.forbidden);
  const lines =
    attempt === undefined ? [] : wrap('  ', `${attempt} was refused. ${WHAT_IS_ALLOWED}`);
  return { heading: 'Not allowed', lines };
}

function explainCase({ status, expected, actual, failure }: CaseResult, lead = ''): string[] {
  const { message, input, asFile, frames, divergence } = failure!;
  const lines = [
    ...wrap('  ', lead + message),
    ...frames.map((frame) => `    at ${frame}`),
    ...showInput(input),
    ...(asFile
      ? ['            (in the file named by the first argument; standard input is empty)']
      : []),
    `  expected  ${excerpt(expected!)}`,
  ];
  if (status === 'wrong-answer') {
    lines.push(`  actual    ${actual ?? '(nothing)'}`);
  }
  if (divergence !== null) {
    const after = divergence.lastAgreed === null ? '' : `, after "${divergence.lastAgreed}"`;
    lines.push(
      ...wrap(
        '  trace     ',
        `At step ${divergence.step}${after}, ours has ` +
          `"${divergence.expected}" and yours has "${divergence.actual}".`,
      ),
    );
  }
  return lines;
}

function showInput(input: string): string[] {
  const lines = visible(input.slice(0, LONGEST_INPUT)).trimEnd().split('\n');
  const cut = input.length > LONGEST_INPUT ? ' ...' : '';
  return lines.length > MOST_INPUT_LINES || cut !== ''
    ? wrap('  input     ', `${lines.join(' ')}${cut} (line breaks are shown as spaces)`)
    : lines.flatMap((line, i) => wrap(i === 0 ? '  input     ' : '            ', line));
}

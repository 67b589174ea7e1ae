import { groupBy } from '../collections/groupBy';
import { Finding } from '../submission/finding';
import { Sources, textOf } from '../submission/sources';
import { excerpt, shownLines } from '../text/visible';

/** These keep a result small, whatever the submission. None can change the score. */
export const MOST_FINDINGS_PER_RULE = 25;
export const LONGEST_MESSAGE = 600;
const LONGEST_STEP = 1200;
const LONGEST_CODE = 92;

/** Findings as they go into a result: few, short, safe to print, and each with its line of code. */
export function shown<F extends Finding>(findings: readonly F[], sources: Sources): F[] {
  const kept = new Set(
    groupBy(findings, ({ rule }) => rule).flatMap(([, all]) =>
      all.slice(0, MOST_FINDINGS_PER_RULE),
    ),
  );
  const linesOf = new Map(
    groupBy([...kept], ({ file }) => file).map(([file]) => [
      file,
      shownLines(textOf(sources.get(file)) ?? ''),
    ]),
  );
  return findings
    .filter((finding) => kept.has(finding))
    .map((finding) => ({
      ...finding,
      ...('nextStep' in finding && { nextStep: excerpt(String(finding.nextStep), LONGEST_STEP) }),
      file: excerpt(finding.file),
      message: excerpt(finding.message, LONGEST_MESSAGE),
      code: excerpt(linesOf.get(finding.file)![finding.line - 1]?.trim() ?? '', LONGEST_CODE),
    }));
}

import { groupBy } from '../collections/groupBy';
import type { DesignFinding } from '../design/design';
import { Result, StaffComment } from '../mark/result';
import type { StyleFinding } from '../style/StyleChecker';
import { Finding, placeOf } from '../submission/finding';
import { Section, wrap } from './layout';

const MOST_PLACES_NAMED = 4;

/** The first error is the next step, and is not said again. */
export function problemSection({ problem, status }: Result, most: number): Section {
  return {
    heading: status === 'compile-error' ? 'Compile error' : 'Nothing to mark',
    lines: problem
      ? [...wrap('  ', problem.message), ...places(problem.findings.slice(1), most)]
      : [],
  };
}

export function designSection(findings: readonly DesignFinding[], most: number): Section {
  const obstacles = findings.filter(({ blocks }) => blocks !== null);
  return {
    heading: `Design: what stands between this work and level ${obstacles[0]?.blocks}`,
    lines: groupBy(obstacles, ({ rule }) => rule).flatMap(([rule, broken]) => [
      `  ${rule}`,
      ...places(broken, most),
      ...wrap('    Why: ', broken[0].why),
      ...(broken[0] === obstacles[0] ? [] : wrap('    Later: ', broken[0].nextStep)),
    ]),
  };
}

/** While most cases fail, no question of design can move the mark. */
export function unsureSection({ design, points }: Result): Section {
  const questions = points.design.earned < points.design.worth ? [] : (design?.unsure ?? []);
  return {
    heading: 'Design: open questions, which staff will look at',
    lines: groupBy(questions, ({ rule }) => rule).flatMap(([rule, all]) => [
      `  ${rule}`,
      ...places(all, 1),
    ]),
  };
}

export function styleSection(
  findings: readonly StyleFinding[],
  most: number,
  fix: string,
): Section {
  return {
    heading: 'Style: each rule broken costs one point',
    lines: groupBy(findings, ({ courseRule }) => courseRule).flatMap(([rule, broken]) => {
      const fixable = broken.filter((finding) => finding.fixable).length;
      const mends = ` (${fix} mends ${fixable === broken.length ? 'this' : 'some of this'})`;
      return [`  ${rule}${fixable > 0 ? mends : ''}`, ...places(broken, most)];
    }),
  };
}

export function adviceSection(findings: readonly DesignFinding[], most: number): Section {
  const advice = findings.filter(({ blocks }) => blocks === null);
  return {
    heading: 'Advice, which costs no points',
    lines: groupBy(advice, ({ rule }) => rule).flatMap(([, seen]) => [
      ...places(seen, most),
      ...wrap('      ', `${seen[0].why} ${seen[0].nextStep}`),
    ]),
  };
}

export function commentSection(comments: readonly StaffComment[]): Section {
  return {
    heading: 'Comments from the staff',
    lines: comments.flatMap(({ file, line, code, text, isOnEarlierWork }) => [
      `  ${file}${line === null ? '' : `:${line}`}${isOnEarlierWork ? ' (on earlier work)' : ''}`,
      `    | ${code}`,
      ...wrap('    ', text),
    ]),
  };
}

export function unusedSection(files: readonly string[]): Section {
  const lines = files.length === 0 ? [] : wrap('  ', files.join(', '));
  return { heading: 'Not marked, because nothing imports them', lines };
}

/** A finding, with its line of code below it. */
export function place(finding: Finding, indent = '    '): string[] {
  const { message, code } = finding;
  return [
    ...wrap(indent, `${placeOf(finding)}  ${message}`),
    ...(code ? [`${indent}  | ${code}`] : []),
  ];
}

/** The first findings in full, and then where some of the others are. */
function places(findings: readonly Finding[], most: number): string[] {
  const shown = findings.slice(0, most).flatMap((each) => place(each));
  const others = [...new Set(findings.slice(most).map(placeOf))].filter((each) =>
    findings.slice(0, most).every((one) => placeOf(one) !== each),
  );
  const named = others.slice(0, MOST_PLACES_NAMED).join(', ');
  const more = others.length > MOST_PLACES_NAMED ? ' and more' : '';
  return others.length === 0 ? shown : [...shown, ...wrap('      ', `also at ${named}${more}`)];
}

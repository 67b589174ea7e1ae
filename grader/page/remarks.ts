/** Sorts a result's findings for a TA: by line, and by what they cost. */
import { groupBy } from '../collections/groupBy';
import { Result } from '../mark/result';
import { caseWeightOf, toHundredths } from '../mark/score';
import { Scheme } from '../marks/record';
import { Finding } from '../submission/finding';
import { Loss, Remark, Topic } from './view';

export function remarksOn({ problem, design, style, cases }: Result): Remark[] {
  const remark = (topic: Topic, title: string, { file, line, message }: Finding): Remark => ({
    topic,
    title,
    file,
    line,
    message,
  });
  const causes = cases.flatMap(({ failure }) => failure?.cause ?? []);
  const findings = design?.findings ?? [];
  return [
    ...(problem?.findings ?? []).map((each) => remark('compile', 'Compile error', each)),
    ...(design?.unsure ?? []).map((each) => remark('question', each.rule, each)),
    ...groupBy(causes, ({ file, line }) => `${file}:${line}`).map(([, [cause]]) =>
      remark('case', 'Failing case', cause),
    ),
    ...findings.filter(({ blocks }) => blocks).map((each) => remark('design', each.rule, each)),
    ...style.findings.map((each) => remark('style', each.courseRule, each)),
    ...findings.filter(({ blocks }) => !blocks).map((each) => remark('advice', each.rule, each)),
  ];
}

/** The design rules that a student breaks share the points that their level falls short by. */
export function lossesIn(result: Result, scheme: Scheme): Loss[] {
  const { status, cases, style, design, points, maxScore } = result;
  if (status !== 'graded') {
    const title = status === 'compile-error' ? 'Does not compile' : 'Nothing to mark';
    return status === 'grader-error' ? [] : [{ topic: 'compile', title, points: maxScore }];
  }
  const share = (topic: Topic, titles: readonly string[], lost: number): Loss[] =>
    [...new Set(titles)].map((title, _i, all) => ({
      topic,
      title,
      points: toHundredths(lost / all.length),
    }));
  const rules = (isAdvice: boolean): string[] =>
    (design?.findings ?? []).filter(({ blocks }) => !blocks === isAdvice).map(({ rule }) => rule);
  const weight = cases.reduce((sum, each) => sum + caseWeightOf(each, scheme), 0);
  const styleRules = style.findings.map(({ courseRule }) => courseRule);
  return [
    ...share('design', rules(false), points.design.max - points.design.worth),
    ...share('style', styleRules, points.style.max - points.style.worth),
    ...share('advice', rules(true), 0),
    ...cases
      .filter((each) => each.status !== 'pass')
      .flatMap((each) =>
        share(
          'case',
          [each.private ? `${each.name} (private)` : each.name],
          (points.cases.max * caseWeightOf(each, scheme)) / weight,
        ),
      ),
  ];
}

/** Matches a lab's ESLint rules, with the options that it gives them, to the kit's lessons. */
import { courseRuleOf, Style } from '../lab/style';
import { STYLE_LESSONS } from './lessons/all';
import { StyleLesson } from './lessons/lesson';

/** An ESLint rule that a lab has switched on. */
export interface LabCheck {
  readonly id: string;
  readonly options: readonly unknown[];
  readonly courseRule: string;
  readonly costsPoint: boolean;
}

/** A rule that is set more than once is taken as it is first set to cost a point. */
export function checksOf(style: Style): LabCheck[] {
  return [style.rules, ...style.overrides.map((each) => each.rules)]
    .flatMap((each) => Object.entries(each))
    .flatMap(([id, setting]) => {
      const [severity, ...options] = [setting].flat();
      const courseRule = courseRuleOf(id, style);
      const costsPoint = severity === 'error' || severity === 2;
      return severity === 'off' || severity === 0 ? [] : [{ id, options, courseRule, costsPoint }];
    })
    .sort((a, b) => Number(b.costsPoint) - Number(a.costsPoint))
    .filter(({ id }, i, all) => all.findIndex((each) => each.id === id) === i);
}

/** Undefined for a rule of the lab's own, and for one whose options ask for something else. */
export function lessonFor({ id, options }: LabCheck): StyleLesson | undefined {
  return STYLE_LESSONS.find(
    ({ checks }) =>
      Object.hasOwn(checks, id) && (checks[id].options?.test(JSON.stringify(options)) ?? true),
  );
}

/** What these checks ask for, with the lab's own limits. Empty if the kit knows none of them. */
export function statementOf(checks: readonly LabCheck[]): string {
  return checks
    .flatMap((check) => {
      const statement = lessonFor(check)?.checks[check.id].statement ?? [];
      return typeof statement === 'function' ? statement(check.options) : statement;
    })
    .join(' ');
}

export function statementOfCourseRule(title: string, style: Style): string {
  return statementOf(
    checksOf(style).filter((each) => each.costsPoint && each.courseRule === title),
  );
}

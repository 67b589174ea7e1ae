import { groupBy } from '../collections/groupBy';
import { NPM } from '../lab/kit';
import { Lab } from '../lab/lab';
import { checksOf, LabCheck, lessonFor, statementOf } from './checks';
import { Explanation, NOT_IN_THIS_LAB } from './explanation';
import { STYLE_LESSONS } from './lessons/all';
import { StyleLesson } from './lessons/lesson';

/** Under this one id, an editor shows the findings of every design rule. */
export const DESIGN_IN_EDITORS = 'labkit/design';

/** Where each plugin describes its rules. ESLint's own have no prefix. */
const RULE_PAGES: Readonly<Record<string, string>> = {
  '': 'https://eslint.org/docs/latest/rules/',
  '@stylistic/': 'https://eslint.style/rules/',
  '@typescript-eslint/': 'https://typescript-eslint.io/rules/',
};

/** The style rules whose breaking a report lists. */
export function markedStyleRules({ style, points }: Lab): Explanation[] {
  const cost =
    points.style > 0
      ? 'Breaking this rule costs one style point, however often you break it.'
      : 'This lab gives no points for style.';
  return explainEach(
    checksOf(style).filter((each) => each.costsPoint),
    cost,
  );
}

/** Those that only editors show, and then the rest of the kit's. */
export function otherStyleRules({ style }: Lab): Explanation[] {
  const checks = checksOf(style);
  const warnings = checks.filter(({ id, costsPoint }) => !costsPoint && id !== DESIGN_IN_EDITORS);
  const unused = STYLE_LESSONS.filter((lesson) => !checks.some(({ id }) => id in lesson.checks));
  return [
    ...explainEach(warnings, 'Your editor warns of this, but it costs no points.'),
    ...unused.map(explainUnused),
  ];
}

function explainEach(all: readonly LabCheck[], cost: string): Explanation[] {
  return groupBy(all, ({ courseRule }) => courseRule).map(([title, checks]) => {
    const lessons = [...new Set(checks.flatMap((check) => lessonFor(check) ?? []))];
    const unknown = checks.filter((check) => lessonFor(check) === undefined);
    return {
      ...namesOf(
        title,
        checks.map(({ id }) => id),
      ),
      cost,
      statement: [statementOf(checks), ...unknown.map(describeUnknown)].join(' ').trim(),
      why: lessons.map(({ why }) => why).join(' ') || undefined,
      nextStep: nextStepFor(lessons, unknown),
      examples: lessons,
    };
  });
}

function explainUnused(lesson: StyleLesson): Explanation {
  const statements = Object.values(lesson.checks).map(({ statement }) =>
    typeof statement === 'function' ? statement([]) : statement,
  );
  const isCompilers = statements.length === 0;
  return {
    ...namesOf(lesson.title, Object.keys(lesson.checks)),
    cost: isCompilers ? 'A program that breaks this rule does not compile.' : NOT_IN_THIS_LAB,
    statement: lesson.statement ?? statements.join(' '),
    why: lesson.why,
    examples: [lesson],
  };
}

function namesOf(
  title: string,
  ids: readonly string[],
): Pick<Explanation, 'title' | 'shortName' | 'aliases'> {
  const [, number, words] = /^Rule (\d+):\s*(.*)/i.exec(title) ?? [];
  const aliases = [...ids, ...ids.map(withoutPrefix), ...(words ? [words] : [])];
  return { title, shortName: number ?? withoutPrefix(ids[0]), aliases };
}

function withoutPrefix(id: string): string {
  return id.slice(id.lastIndexOf('/') + 1);
}

function describeUnknown({ id, options }: LabCheck): string {
  const settings = options.map((option) => JSON.stringify(option)).join(', ');
  return `This lab uses the ESLint rule \`${id}\`${settings && `, set to ${settings}`}.`;
}

function nextStepFor(
  lessons: readonly StyleLesson[],
  unknown: readonly LabCheck[],
): string | undefined {
  if (unknown.length === 0) {
    const isFixable = lessons.every((lesson) => lesson.isFixable);
    return isFixable ? `Run \`${NPM} run fix\`, which can usually mend this for you.` : undefined;
  }
  const pages = unknown.flatMap(({ id }) => {
    const name = withoutPrefix(id);
    const site = RULE_PAGES[id.slice(0, -name.length)];
    return site === undefined ? [] : site + name;
  });
  return (
    `Run \`${NPM} run lint\`, which shows each line that breaks it, and says what is wrong there.` +
    (pages.length === 0 ? '' : ` There are examples at ${pages.join(' and ')}`)
  );
}

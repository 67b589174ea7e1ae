/** Explanations, and lists of rules, as a terminal shows them. */
import { createColors } from 'picocolors';
import { Lab } from '../lab/lab';
import { wrap } from '../report/layout';
import { Explanation } from './explanation';
import { SETTING } from './lessons/lesson';
import { markedStyleRules } from './styleRules';

export interface TextOptions {
  readonly colour: boolean;

  /** The command that was run, to which a rule's name can be added. */
  readonly command: string;
}

export function renderExplanation(rule: Explanation, { colour }: TextOptions): string {
  const { bold, green, red } = createColors(colour);
  const labelled = (label: string, text?: string): string[] => (text ? wrap(label, text) : []);
  const listing = (code: string): string[] => code.split('\n').map((line) => line && `    ${line}`);
  return paragraphs([
    [bold(rule.title), ...wrap('', rule.cost)],
    [
      ...labelled('Rule: ', rule.statement),
      ...labelled('Why:  ', rule.why),
      ...labelled('Next: ', rule.nextStep),
    ],
    rule.examples.length === 0 ? [] : wrap('', `This example is from ${SETTING}.`),
    ...rule.examples.flatMap(({ before, after }) => [
      [bold(red('Before, which breaks the rule:')), ...listing(before)],
      [bold(green('After, which keeps it:')), ...listing(after)],
    ]),
  ]);
}

export function renderList(lab: Lab, { colour, command }: TextOptions): string {
  const { bold } = createColors(colour);
  const { levels, advice } = lab.design;
  const style = markedStyleRules(lab);
  const section = (heading: string, lines: readonly string[]): string[] =>
    lines.length === 0 ? [] : [bold(heading), ...lines];
  const sample = levels.flat()[0] ?? style[0]?.shortName ?? 'RULE';
  return paragraphs([
    [bold(`The rules of ${lab.title}`)],
    section('Design', [
      ...levels.flatMap((rules, i) => wrap(`  Level ${i + 1}  `, rules.join(', '))),
      ...(levels.length > 0 && advice.length > 0 ? wrap('  Advice   ', advice.join(', ')) : []),
    ]),
    section('Style', style.map(listed)),
    [`For a rule with an example, add its name or number: ${command} ${sample}`],
  ]);
}

export function renderUnknown(
  typed: string,
  nearest: readonly Explanation[],
  command: string,
): string {
  const suggestions = nearest.map(
    ({ shortName, title }) =>
      `  ${command} ${shortName}${title === shortName ? '' : `  (${title})`}`,
  );
  return [
    `There is no rule called "${typed}". The nearest are:`,
    ...suggestions,
    `To list this lab's rules, run ${command}`,
  ].join('\n');
}

/** A title with no number is long to type, so a short name goes beside it. */
function listed({ title, shortName }: Explanation): string {
  return title.includes(shortName) ? `  ${title}` : `  ${title} (${shortName})`;
}

function paragraphs(all: readonly (readonly string[])[]): string {
  return all
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

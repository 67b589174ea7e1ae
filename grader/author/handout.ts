/** The parts of a handout that come from lab.json, and the checks on the rest of it. */
import path from 'node:path';
import { statementOfCourseRule } from '../explain/checks';
import { Case } from '../lab/cases';
import { readText } from '../lab/files';
import { Lab } from '../lab/lab';
import { RULE_NAMES } from '../lab/rubric';
import { courseRulesOf } from '../lab/style';
import { linesOf } from '../text/lines';

const BLOCK = /(<!-- labkit:(\w+) -->)\r?\n.*?(<!-- \/labkit -->)/gs;

const BLOCKS: Readonly<Record<string, (lab: Lab) => string[]>> = {
  marks: marksBlock,
  limits: ({ limits }) => [
    `Each case gets ${limits.caseSeconds} s of work or of waiting, ` +
      `${limits.memoryMegabytes} MB of memory and ${limits.outputKilobytes} kB of output.`,
  ],
  style: styleBlock,
};

/** The handout as it is on disk, and with each block between its markers up to date. */
export function readHandout(lab: Lab): { file: string; saved: string; current: string } {
  const file = path.resolve(lab.folder, lab.handout);
  const saved = readText(file).replaceAll('\r\n', '\n');
  const current = saved.replace(BLOCK, (whole, start, name, end) =>
    Object.hasOwn(BLOCKS, name) ? [start, ...BLOCKS[name](lab), end].join('\n') : whole,
  );
  return { file, saved, current };
}

/** Where the handout's own words disagree with the lab. */
export function disagreements(text: string, lab: Lab, cases: readonly Case[]): string[] {
  const marked = lab.design.levels.flat();
  const inForce = courseRulesOf(lab.style);
  const mentions = (rule: string): boolean => {
    const number = /^Rule (\d+):/.exec(rule)?.[1];
    return (
      (number !== undefined && text.includes(`| ${number} |`)) || plain(text).includes(plain(rule))
    );
  };
  const quotes = cases.flatMap(({ name, output }) => {
    const quoted = text
      .split('\n')
      .find((line) => line.startsWith(`| ${name} |`))
      ?.match(/`(.*)` \|$/)?.[1];
    const answer = linesOf(output).at(-1);
    return quoted === undefined || quoted === answer
      ? []
      : `gives ${quoted} for ${name}, whose answer is ${answer}`;
  });
  return [
    ...['marks', 'limits']
      .filter((name) => !text.includes(`<!-- labkit:${name} -->`))
      .map(
        (name) =>
          `lacks the lines <!-- labkit:${name} --> and <!-- /labkit -->, ` +
          `between which its ${name} are written`,
      ),
    ...(text.includes(lab.entry) ? [] : [`does not name the entry file, ${lab.entry}`]),
    ...lab.design.levels.flatMap((rules, i) =>
      rules
        .filter((rule) => !text.includes(`| ${i + 1} | \`${rule}\``))
        .map((rule) => `has no row that starts | ${i + 1} | \`${rule}\``),
    ),
    ...RULE_NAMES.filter(
      (rule) => !marked.includes(rule) && new RegExp(`\\| \\d+ \\| \`${rule}\``).test(text),
    ).map((rule) => `gives ${rule} a level, which lab.json does not`),
    ...inForce
      .filter((rule) => !mentions(rule))
      .map((rule) => `does not state the style rule "${rule}"`),
    ...Object.keys(lab.style.settings.courseRules)
      .filter((rule) => !inForce.includes(rule) && mentions(rule))
      .map((rule) => `states the style rule "${rule}", which is switched off`),
    ...quotes,
  ];
}

function marksBlock({ points, gates, caseWeights, compare, tolerance, late }: Lab): string[] {
  const weights = Object.entries(caseWeights).map(([name, weight]) => `${name} weighs ${weight}`);
  const weighting = weights.length > 0 ? `. ${weights.join(', ')}, and any other 1` : '';
  const levels = points.design.map((_, i) => i + 1);
  const rows = [
    ['Cases', points.cases, `${points.cases}, by the share that passes, rounded down${weighting}`],
    [
      'Style',
      points.style,
      `${points.style}, less one for each rule that you break, however often`,
    ],
    [
      'Design',
      points.design.length,
      `${alternatives(points.design)} for level ${alternatives(levels)}`,
    ],
  ].filter(([, worth]) => worth !== 0);
  const sentences = [
    `${compare === 'last-line' ? 'The last line of your output' : 'Your whole output'} is marked.`,
    tolerance > 0 && `A number with decimals may be off by ${tolerance}.`,
    gates.designLevel > 0 && `Below design level ${gates.designLevel}, nothing scores at all.`,
    gates.shareOfCases > 0 &&
      `Style and design count once ${Math.round(gates.shareOfCases * 100)}% of the cases pass.`,
    late &&
      `Late work loses ${late.percent}% for each ${late.minutes} minutes begun, after ` +
        `a grace of ${late.graceMinutes}, up to ${late.mostPercent}%.`,
  ].filter((sentence) => typeof sentence === 'string');
  return [
    '| Part | Points |',
    '|---|---|',
    ...rows.map(([part, , text]) => `| ${part} | ${text} |`),
    '',
    ...sentences,
  ];
}

function styleBlock({ style }: Lab): string[] {
  return courseRulesOf(style).map((title) => {
    const statement = statementOfCourseRule(title, style);
    return statement === '' ? `- ${title}` : `- ${title}. ${statement}`;
  });
}

function alternatives(numbers: readonly number[]): string {
  return numbers.join(', ').replace(/, (?=\d+$)/, ' or ');
}

function plain(text: string): string {
  return text.toLowerCase().replace(/[`\s]+/g, ' ');
}

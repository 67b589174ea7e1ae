import { createColors } from 'picocolors';
import { NPM } from '../lab/kit';
import { Change, Result } from '../mark/result';
import { caseSection, describeCase, forbiddenSection } from './caseSections';
import {
  adviceSection,
  commentSection,
  designSection,
  place,
  problemSection,
  styleSection,
  unsureSection,
  unusedSection,
} from './findingSections';
import { quoted, Section, wrap } from './layout';
import { nextStepSection } from './nextStep';
import { SummaryRow, summaryRows, whyNoMark } from './summary';

export interface TextOptions {
  readonly title: string;
  readonly colour?: boolean;

  /** Lists every finding, where the default keeps to about one screen. */
  readonly listsAll?: boolean;

  /**
   * The command that was run, to which `--case NAME` can be added. A report without one is read
   * on another machine, in a student's template and an unknown shell.
   */
  readonly command?: string;
}

export interface Report {
  readonly heading: string;
  readonly summary: readonly string[];
  readonly next: Section;
  readonly sections: readonly Section[];
}

/** How many places are shown for one rule on a screen. */
const PLACES_SHOWN = { compile: 3, design: 2, style: 1 };
const ALL_PLACES = { compile: Infinity, design: Infinity, style: Infinity };

const IN_ANY_SHELL = 'node grader/cli/main.js';

export function renderText(result: Result, options: TextOptions): string {
  const { bold } = createColors(options.colour ?? false);
  const { heading, summary, next, sections } = reportOf(result, options);
  const body = [next, ...sections]
    .filter(({ lines }) => lines.length > 0)
    .flatMap((section) => ['', bold(section.heading), ...section.lines]);
  return [bold(heading), ...summary, ...body, ''].join('\n');
}

/** The report of `--case`, which says nothing of the score. */
export function renderOneCase(result: Result, title: string): string {
  const { problem, cases } = result;
  const lines = problem
    ? [
        ...wrap(`${title}: `, problem.message),
        ...problem.findings.slice(0, PLACES_SHOWN.compile).flatMap((each) => place(each, '  ')),
      ]
    : cases.flatMap((each) => [
        `${title}, case ${each.name}: ${each.status}`,
        ...describeCase(each),
      ]);
  return `${lines.join('\n')}\n`;
}

export function reportOf(result: Result, options: TextOptions): Report {
  const { green, red, yellow } = createColors(options.colour ?? false);
  const { title, listsAll = false, command = `${IN_ANY_SHELL} grade` } = options;
  const program = options.command === undefined ? IN_ANY_SHELL : `${NPM} run`;
  const commands = { fix: `${program} fix`, explain: `${program} explain` };
  const { score, maxScore, cases } = result;
  const next = nextStepSection(result, commands);
  if (result.status === 'grader-error' && score === null) {
    const summary = [...wrap('', whyNoMark(result)), ...wrap('  ', result.problem!.message)];
    return { heading: red(`${title}: no mark`), summary, next, sections: [] };
  }

  const most = listsAll ? ALL_PLACES : PLACES_SHOWN;
  const designFindings = result.design?.findings ?? [];
  const findings = [
    designSection(designFindings, most.design),
    unsureSection(result),
    styleSection(result.style.findings, most.style, commands.fix),
    adviceSection(designFindings, most.style),
  ];
  const crashes = cases.some(({ status }) => ['crash', 'timeout', 'limit'].includes(status));
  const sections = [
    commentSection(result.comments ?? []),
    problemSection(result, most.compile),
    caseSection(cases, (name) => `${command} --case ${quoted(name)}`),
    forbiddenSection(cases),
    ...(crashes && !listsAll ? [folded(findings)] : findings),
    unusedSection(score !== maxScore ? result.unusedFiles : []),
  ].filter(({ lines }) => lines.length > 0);

  const paint = score === maxScore ? green : score === 0 ? red : yellow;
  const showRow = ({ name, worth, earned, max, detail }: SummaryRow): string => {
    const points = (earned === max ? green : yellow)(`${earned}/${max}`.padStart(6));
    const held = worth > earned ? ` (${worth - earned} held back)` : '';
    return `  ${name.padEnd(7)}${points}  ${detail}${held}`;
  };
  const notes = [score === null ? whyNoMark(result) : [], result.heldBack ?? [], result.notes];
  return {
    heading: `${title}: ${paint(score === null ? 'no mark yet' : `${score}/${maxScore}`)}`,
    summary: [
      ...(result.status === 'graded' ? summaryRows(result).map(showRow) : []),
      ...(result.changes ?? []).flatMap(showChange),
      ...keptRules(result),
      ...notes.flat().flatMap((note) => wrap('  ', note)),
    ],
    next,
    sections,
  };
}

function folded(sections: readonly Section[]): Section {
  const hasAny = sections.some(({ lines }) => lines.length > 0);
  const lines = hasAny ? ['  Their findings are shown once no case crashes or is stopped.'] : [];
  return { heading: 'Design and style', lines };
}

function keptRules({ points, design, style }: Result): string[] {
  const kept = [...(design?.kept ?? []), ...(style.kept ? [`${style.kept} style rules`] : [])];
  const isFull = points.design.worth === points.design.max && style.findings.length === 0;
  return isFull || kept.length === 0 ? [] : wrap('  You keep ', `${kept.join(', ')}.`);
}

function showChange({ name, points, detail }: Change): string[] {
  return wrap(`  ${name.padEnd(7)}${`${points > 0 ? '+' : ''}${points}`.padStart(6)}  `, detail);
}

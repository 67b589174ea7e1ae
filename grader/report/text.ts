import { createColors } from 'picocolors';
import { NPM } from '../lab/kit';
import { Change, Result } from '../mark/result';
import { caseSection, forbiddenSection } from './caseSections';
import {
  adviceSection,
  commentSection,
  designSection,
  problemSection,
  styleSection,
  unsureSection,
  unusedSection,
} from './findingSections';
import { quoted, wrap } from './layout';
import { SummaryRow, summaryRows, whyNoMark } from './summary';

export interface TextOptions {
  readonly title: string;
  readonly colour?: boolean;

  /** Lists every finding, where the default keeps to about one screen. */
  readonly complete?: boolean;

  /** The command that was run, to which `--case NAME` can be added. */
  readonly command?: string;
}

/** How many places are shown for one rule on a screen. */
const PLACES_SHOWN = { compile: 8, design: 3, style: 1 };

/** A complete report is read on another machine, in a student's template and an unknown shell. */
const IN_ANY_SHELL = 'node grader/cli/main.js';

export function renderText(result: Result, options: TextOptions): string {
  const { bold, green, red, yellow } = createColors(options.colour ?? false);
  const { title, complete = false } = options;
  const { command = complete ? `${IN_ANY_SHELL} grade` : `${NPM} run grade --` } = options;
  const fix = complete ? `${IN_ANY_SHELL} fix` : `${NPM} run fix`;
  const { score, maxScore } = result;
  if (result.status === 'grader-error' && score === null) {
    const lines = [...wrap('', whyNoMark(result)), ...wrap('  ', result.problem!.message)];
    return [red(`${title}: no mark`), ...lines, ''].join('\n');
  }

  const most = complete ? { compile: Infinity, design: Infinity, style: Infinity } : PLACES_SHOWN;
  const designFindings = result.design?.findings ?? [];
  const sections = [
    commentSection(result.comments ?? []),
    problemSection(result, most.compile),
    caseSection(result.cases, (name) => `${command} --case ${quoted(name)}`),
    forbiddenSection(result.cases),
    designSection(designFindings, most.design),
    unsureSection(result),
    styleSection(result.style.findings, most.style, fix),
    adviceSection(designFindings, most.style),
    unusedSection(score !== maxScore ? result.unusedFiles : []),
  ].filter(({ lines }) => lines.length > 0);

  const paint = score === maxScore ? green : score === 0 ? red : yellow;
  const showRow = ({ name, worth, earned, max, detail }: SummaryRow): string => {
    const points = (earned === max ? green : yellow)(`${earned}/${max}`.padStart(6));
    const held = worth > earned ? ` (${worth - earned} held back)` : '';
    return `  ${name.padEnd(7)}${points}  ${detail}${held}`;
  };
  return [
    bold(`${title}: ${paint(score === null ? 'no mark yet' : `${score}/${maxScore}`)}`),
    ...(result.status === 'graded' ? summaryRows(result).map(showRow) : []),
    ...(result.changes ?? []).flatMap(showChange),
    ...[score === null ? whyNoMark(result) : [], result.heldBack ?? [], result.notes]
      .flat()
      .flatMap((note) => wrap('  ', note)),
    ...sections.flatMap(({ heading, lines }) => ['', bold(heading), ...lines]),
    '',
  ].join('\n');
}

function showChange({ name, points, detail }: Change): string[] {
  return wrap(`  ${name.padEnd(7)}${`${points > 0 ? '+' : ''}${points}`.padStart(6)}  `, detail);
}

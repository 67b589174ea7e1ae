import { createColors } from 'picocolors';
import type { Design } from '../design/design';
import { Result } from '../mark/result';
import { WHAT_IS_ALLOWED } from '../run/guest/forbidden';
import type { StyleFinding } from '../style/lint';
import { Finding } from '../submission/problem';
import { caseSection, Section } from './caseSection';
import { groupBy, wrap } from './layout';
import { CONTACT_STAFF, summaryRows } from './summary';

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

export function renderText(result: Result, options: TextOptions): string {
  const { bold, green, red, yellow } = createColors(options.colour ?? false);
  if (result.score === null) {
    const lines = [red(`${options.title}: no mark`), ...wrap('', CONTACT_STAFF)];
    return [...lines, ...wrap('  ', result.problem!.message), ''].join('\n');
  }

  const { command = 'npm run grade --', complete = false } = options;
  const most = (kind: keyof typeof PLACES_SHOWN): number => (complete ? Infinity : PLACES_SHOWN[kind]);
  const sections = [
    ...problemSection(result, most('compile')),
    ...caseSection(result.cases, (name) => `${command} --case ${quoted(name)}`),
    ...forbiddenSection(result),
    ...designSection(result.design, most('design')),
    ...styleSection(result.style.findings, most('style')),
    ...adviceSection(result.design, most('style')),
  ];

  const paint = result.score === result.maxScore ? green : result.score > 0 ? yellow : red;
  const rows = result.status !== 'graded' ? [] : summaryRows(result).map((row) => {
    const held = row.worth > row.earned ? ` (${row.worth} held back)` : '';
    const points = `${row.earned}/${row.max}`.padStart(6);
    return `  ${row.name.padEnd(7)}${(row.earned === row.max ? green : yellow)(points)}  ${row.detail}${held}`;
  });
  return [
    bold(`${options.title}: ${paint(`${result.score}/${result.maxScore}`)}`),
    ...rows,
    ...[result.heldBack ?? [], result.notes].flat().flatMap((note) => wrap('  ', note)),
    ...sections.flatMap(({ heading, lines }) => ['', bold(heading), ...lines]),
    '',
  ].join('\n');
}

/** Quotes a word for a command that a person will paste, in a way that every shell reads. */
export function quoted(word: string): string {
  if (/^[\w./:@+-]+$/.test(word)) {
    return word;
  }
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll('\'', '\'\\\'\'')}'`;
}

function problemSection({ problem, status }: Result, most: number): Section[] {
  return problem === null ? [] : [{
    heading: status === 'missing' ? 'Nothing to mark' : 'Compile error',
    lines: [...wrap('  ', problem.message), ...places(problem.findings, most)],
  }];
}

/** An attempt that the program caught and survived would otherwise go unmentioned. */
function forbiddenSection({ cases }: Result): Section[] {
  const attempts = cases.filter((each) => each.status === 'pass' && !each.private)
    .flatMap((each) => each.forbidden);
  return attempts.length === 0 ? [] : [{
    heading: 'Not allowed',
    lines: wrap('  ', `${attempts[0]} was refused. ${WHAT_IS_ALLOWED}`),
  }];
}

function designSection(design: Design | null, most: number): Section[] {
  const obstacles = design?.findings.filter((finding) => finding.blocks !== null) ?? [];
  return obstacles.length === 0 ? [] : [{
    heading: `Design: what stands between this work and level ${obstacles[0].blocks}`,
    lines: groupBy(obstacles, ({ rule }) => rule).flatMap(([rule, findings]) => [
      `  ${rule}`,
      ...places(findings, most),
      ...wrap('    Why: ', findings[0].why),
      ...wrap('    Next: ', findings[0].nextStep),
    ]),
  }];
}

function styleSection(findings: readonly StyleFinding[], most: number): Section[] {
  return findings.length === 0 ? [] : [{
    heading: 'Style: each rule broken costs one point',
    lines: groupBy(findings, ({ courseRule }) => courseRule).flatMap(([rule, broken]) => {
      const fixable = broken.filter((finding) => finding.fixable).length;
      const mends = fixable === broken.length ? 'this' : 'some of this';
      return [`  ${rule}${fixable > 0 ? ` (npm run fix mends ${mends})` : ''}`, ...places(broken, most)];
    }),
  }];
}

function adviceSection(design: Design | null, most: number): Section[] {
  const advice = design?.findings.filter((finding) => finding.blocks === null) ?? [];
  return advice.length === 0 ? [] : [{
    heading: 'Advice, which costs no points',
    lines: groupBy(advice, ({ rule }) => rule).flatMap(([, findings]) =>
      [...places(findings, most), ...wrap('      ', `${findings[0].why} ${findings[0].nextStep}`)]),
  }];
}

function places(findings: readonly Finding[], most: number): string[] {
  const rest = findings.slice(most).map(({ file, line }) => `${file}:${line}`);
  const others = [...new Set(rest)];
  const also = others.slice(0, 4).join(', ') + (others.length > 4 ? ' and more' : '');
  return [
    ...findings.slice(0, most).flatMap(({ file, line, message }) => wrap('    ', `${file}:${line}  ${message}`)),
    ...rest.length > 0 ? wrap('      ', `also at ${also}`) : [],
  ];
}

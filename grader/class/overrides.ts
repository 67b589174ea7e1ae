import { existsSync, writeFileSync } from 'node:fs';
import { groupBy } from '../collections/groupBy';
import { Lab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { Result } from '../mark/result';
import { maxScoreOf, scoreOf } from '../mark/score';
import { excerpt } from '../run/text';
import { Identity } from './students';
import { bodyOf, headerKey, nameKey, readTable } from './table';

/** A TA's decision: a design level to score with, or the final score. */
export type Override = { readonly reason: string } & ({ level: number } | { score: number });

const HEADER = 'student,design,score,reason';
const COLUMNS = {
  student: ['student'],
  level: ['design', 'designlevel', 'level'],
  score: ['score'],
  reason: ['reason'],
};

/** Reads the overrides by student. The file is made if it is missing, and never changed. */
export function loadOverrides(
  file: string,
  students: readonly Identity[],
  lab: Lab,
): Map<string, Override> {
  if (!existsSync(file)) {
    writeFileSync(file, `${HEADER}\n`);
  }
  const table = readTable(file, (keys) => keys.includes('student') && keys.includes('reason'));
  if (table === undefined) {
    throw new UsageError(`${file} needs the header row ${HEADER}.`);
  }
  const header = table.rows[table.headerIndex].map(headerKey);
  const studentsCalled = finder(students);
  const overrides = new Map<string, Override>();

  const mistakes = bodyOf(table).flatMap(({ cells, number }) => {
    const [name, level, score, reason] = Object.values(COLUMNS).map(
      (keys) => cells[header.findIndex((key) => keys.includes(key))]?.trim() ?? '',
    );
    const matches = studentsCalled(name);
    const [given, most] =
      level === '' ? [score, maxScoreOf(lab)] : [level, lab.points.design.length];
    const value = /^\d+([.,]0{1,2})?$/.test(given) ? Number.parseInt(given) : NaN;

    const checks: [boolean, string][] = [
      [matches.length === 0, `no submission is from "${name}". Use the name as in grades.csv`],
      [matches.length > 1, `"${name}" could be ${matches.join(' or ')}`],
      [overrides.has(matches[0]), `${name} has an override in an earlier row`],
      [(level === '') === (score === ''), 'give either a design level or a score'],
      [!(value <= most), `"${given}" is not a whole number from 0 to ${most}`],
      [reason === '', 'give a reason; the student sees it'],
      [
        cells.slice(header.length).some((cell) => cell.trim() !== ''),
        `it has more cells than the header. Put a reason with a "${table.delimiter}" in quotes`,
      ],
    ];
    const mistake = checks.find(([fails]) => fails)?.[1];
    overrides.set(matches[0], {
      reason: excerpt(reason.replace(/\s+/g, ' '), 2000),
      ...(level === '' ? { score: value } : { level: value }),
    });
    return mistake === undefined ? [] : [`row ${number}: ${mistake}.`];
  });
  if (mistakes.length > 0) {
    throw new UsageError([`${file} has mistakes:`, ...mistakes].join('\n  '));
  }
  return overrides;
}

/** Undefined for a design level where the program was not run, since that would change nothing. */
export function applyOverride(result: Result, override: Override, lab: Lab): Result | undefined {
  if ('score' in override) {
    return { ...result, score: override.score, heldBack: null };
  }
  if (result.design === null) {
    return undefined;
  }
  const { level } = override;
  const findings = result.design.findings.filter(({ blocks }) => blocks === null || blocks > level);
  const changed = { ...result, design: { level, findings, unsure: [] } };
  return { ...changed, ...scoreOf(changed, lab) };
}

export function describeOverride(override: Override): string {
  const what =
    'score' in override ? `score to ${override.score}` : `design level to ${override.level}`;
  return `Staff set the ${what}: ${override.reason}`;
}

function finder(students: readonly Identity[]): (name: string) => string[] {
  const exact = new Set(students.map(({ student }) => student));
  const aliases = new Map(
    groupBy(
      students.flatMap(({ student, account }) =>
        [student, ...(account ? [account.id, account.name] : [])].map((alias) => ({
          alias,
          student,
        })),
      ),
      ({ alias }) => nameKey(alias),
    ),
  );
  return (name) =>
    exact.has(name) ? [name] : (aliases.get(nameKey(name))?.map(({ student }) => student) ?? []);
}

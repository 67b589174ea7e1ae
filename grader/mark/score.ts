import { Settings } from '../lab/lab';
import { brokenRuleCount, Evidence, Part, Score } from './result';

export type Weights = Pick<Settings, 'points' | 'gates' | 'caseWeights'>;

export function maxScoreOf({ points }: Pick<Settings, 'points'>): number {
  return points.cases + points.style + (points.design.at(-1) ?? 0);
}

export function toHundredths(points: number): number {
  return Math.round(points * 100) / 100 + 0;
}

export function caseWeightOf(
  { name, private: isPrivate }: Evidence['cases'][number],
  { caseWeights }: Pick<Weights, 'caseWeights'>,
): number {
  return !isPrivate && Object.hasOwn(caseWeights, name) ? caseWeights[name] : 1;
}

/** The only place where points are worked out. */
export function scoreOf(
  { status, cases, style, design }: Evidence,
  { points, gates, caseWeights }: Weights,
): Score {
  const ran = status === 'graded';
  const passing = cases.filter((each) => each.status === 'pass');
  const weightOf = (some: Evidence['cases']): number =>
    some.reduce((sum, each) => sum + caseWeightOf(each, { caseWeights }), 0);
  const isLevelKnown = design?.level !== null;
  const level = design?.level ?? 0;

  const isRefactored = level >= gates.designLevel || !isLevelKnown;
  // Not Math.ceil of a product, which makes 0.28 of 25 into 8.
  const needed = cases.findIndex((_, count) => count / cases.length >= gates.shareOfCases);
  const casesNeeded = needed === -1 ? cases.length : needed;
  const mostlyWorks = passing.length >= casesNeeded;

  const part = (worth: number, max: number, counts: boolean): Part => ({
    worth: ran ? worth : 0,
    earned: ran && isRefactored && counts ? worth : 0,
    max,
  });
  const parts = {
    cases: part(
      Math.floor((points.cases * weightOf(passing)) / weightOf(cases)),
      points.cases,
      true,
    ),
    style: part(Math.max(0, points.style - brokenRuleCount(style)), points.style, mostlyWorks),
    design: part(points.design[level - 1] ?? 0, points.design.at(-1) ?? 0, mostlyWorks),
  };

  const sum = (key: keyof Part): number => parts.cases[key] + parts.style[key] + parts.design[key];
  const held = sum('worth') - sum('earned');
  const until = isRefactored
    ? `at least ${casesNeeded} of the ${cases.length} cases pass`
    : `the design reaches level ${gates.designLevel}`;
  const restsOnLevel = mostlyWorks || (gates.designLevel > 0 && sum('earned') > 0);
  return {
    score: status === 'grader-error' || (restsOnLevel && !isLevelKnown) ? null : sum('earned'),
    maxScore: maxScoreOf({ points }),
    points: parts,
    heldBack: held === 0 ? null : `${held} points are held back until ${until}.`,
  };
}

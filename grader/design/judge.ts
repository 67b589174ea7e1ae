import { groupBy } from '../collections/groupBy';
import { isProvided } from '../lab/provided';
import { RuleName, Rubric } from '../lab/rubric';
import { byPlace, Finding } from '../submission/finding';
import { Design, DesignFinding, OpenQuestion } from './design';
import { Observation } from './reading/Observation';
import { stackOf } from './record/steps';
import { repairFor } from './repairs/repairs';
import { Uses } from './repairs/Uses';
import { RULES } from './rules/all';
import { Context, Sighting } from './rules/rule';
import { describeInput } from './words';

type Found = Finding & Pick<Sighting, 'doubt' | 'step'>;

/**
 * Applies the rubric, level by level. `whyUnknown` is for rules that cannot tell the outcomes
 * apart.
 */
export function judge(
  seen: Observation,
  rubric: Rubric,
  context: Context,
  whyUnknown: string,
): Design {
  const sightingsOf = (rule: RuleName): Found[] => {
    const { areKnown, kinds } = seen.signatures;
    const isShaky = RULES[rule].restsOnTurns && !areKnown && kinds.length > 1;
    const doubt = isShaky
      ? 'too few cases show where one event ends and the next begins'
      : undefined;
    const all = RULES[rule]
      .find(seen, context)
      .flatMap(atOwnLine)
      .map((each) => ({ ...each, doubt: doubt ?? each.doubt }));
    // The runs come smallest first, and so does what each line shows.
    return groupBy(all, ({ at, doubt }) => `${at.file}:${at.line} ${doubt === undefined}`)
      .map(([, [{ at, saw, step, doubt }]]) => {
        const message = `${describeInput(seen, step, rubric)}, ${saw}.`;
        return { rule, file: at.file, line: at.line, message, doubt, step };
      })
      .sort(byPlace);
  };
  let uses: Uses | undefined;
  const explained = (
    { doubt: _, step, ...finding }: Found,
    blocks: number | null,
  ): DesignFinding => {
    const rule = finding.rule as RuleName;
    const own = rubric.words[rule];
    const repair =
      blocks === null
        ? undefined
        : repairFor(rule, step, (uses ??= new Uses(seen, context.mainClass)), rubric);
    const nextStep = own?.nextStep ?? repair ?? RULES[rule].nextStep;
    return { ...finding, blocks, why: own?.why ?? RULES[rule].why, nextStep };
  };
  const advice = (): DesignFinding[] =>
    rubric.advice.flatMap(sightingsOf).map((finding) => explained(finding, null));

  const unsure: OpenQuestion[] = [];
  const kept: RuleName[] = [];
  for (const [level, rules] of rubric.levels.entries()) {
    const canJudge = (rule: RuleName): boolean =>
      seen.signatures.areKnown || !RULES[rule].needsOutcomes;
    const found = rules.filter(canJudge).flatMap(sightingsOf);
    // Once a rule is surely broken, its doubtful places are worth mending too.
    const broken = new Set(found.filter(({ doubt }) => !doubt).map(({ rule }) => rule));
    const obstacles = found.filter(({ rule }) => broken.has(rule));
    kept.push(
      ...rules.filter((rule) => canJudge(rule) && found.every((each) => each.rule !== rule)),
    );
    if (obstacles.length > 0) {
      return {
        level,
        findings: [...obstacles.map((each) => explained(each, level + 1)), ...advice()],
        unsure,
        kept,
      };
    }
    unsure.push(
      ...found.map(({ doubt, message, step: _step, ...place }) => ({
        ...place,
        message: `${message} But ${doubt}.`,
        levelIfBroken: level,
      })),
      ...rules
        .filter((rule) => !canJudge(rule))
        .map((rule) => ({ rule, ...context.entry, message: whyUnknown, levelIfBroken: level })),
    );
  }
  return { level: rubric.levels.length, findings: advice(), unsure, kept };
}

/**
 * Provided code is not the student's to mend. What it does, it does for the code that called it.
 */
function atOwnLine(sighting: Sighting): Sighting[] {
  const places = [sighting.at, ...stackOf(sighting.step ?? null).map(({ site }) => site)];
  const at = places.find(({ file }) => !isProvided(file));
  return at === undefined ? [] : [{ ...sighting, at }];
}

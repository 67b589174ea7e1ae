import { RULES } from '../design/rules/all';
import { RuleName, Rubric } from '../lab/rubric';
import { Explanation, NOT_IN_THIS_LAB } from './explanation';
import { DESIGN_LESSONS } from './lessons/all';

/** A report lists this among the rules, when there was no run to judge. */
export const NOT_OBSERVED: Explanation = {
  title: 'not-observed',
  shortName: 'not-observed',
  aliases: [],
  cost: 'Your design has no level until this is mended, or until staff set one.',
  statement:
    'The grader judges a design by watching the program run on the smallest cases. It cannot ' +
    'if the program ends normally on none of them, or takes too many steps.',
  nextStep: 'Mend the failing cases first. Look for a crash, or for a loop that never ends.',
  examples: [],
};

export function explainDesignRule(rule: RuleName, rubric: Rubric): Explanation {
  const { statement, before, after } = DESIGN_LESSONS[rule];
  const { why, nextStep } = { ...RULES[rule], ...rubric.words[rule] };
  return {
    title: rule,
    shortName: rule,
    aliases: [],
    cost: costOf(rule, rubric),
    statement,
    why,
    nextStep,
    examples: [{ before, after }],
  };
}

function costOf(rule: RuleName, { levels, advice }: Rubric): string {
  const level = levels.findIndex((rules) => rules.includes(rule)) + 1;
  if (level > 0) {
    return `You must keep this rule to reach design level ${level}.`;
  }
  return advice.includes(rule) ? 'This is advice, which costs no points.' : NOT_IN_THIS_LAB;
}

import { Lab } from '../lab/lab';
import { RULE_NAMES } from '../lab/rubric';
import { explainDesignRule, NOT_OBSERVED } from './designRules';
import { Explanation } from './explanation';
import { markedStyleRules, otherStyleRules } from './styleRules';

/** Every rule that can be explained. The lab's own come first, so that they win a shared name. */
export function catalogueOf(lab: Lab): Explanation[] {
  return [
    ...RULE_NAMES.map((rule) => explainDesignRule(rule, lab.design)),
    ...markedStyleRules(lab),
    ...otherStyleRules(lab),
    NOT_OBSERVED,
  ];
}

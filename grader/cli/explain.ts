import { catalogueOf } from '../explain/catalogue';
import { findRule, isSameName, nearestRules } from '../explain/lookup';
import { DESIGN_IN_EDITORS } from '../explain/styleRules';
import { renderExplanation, renderList, renderUnknown } from '../explain/text';
import { NPM } from '../lab/kit';
import { loadLab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { wantsColour } from './terminal';

/** Each of these stands for many rules, so it gets the list. */
const FAMILIES = ['', 'rules', 'style', 'design', DESIGN_IN_EDITORS];

/** The name comes as words, so that `rule 11` needs no quotes. */
export async function run(words: string[], options: { lab: string }): Promise<number> {
  const lab = loadLab(options.lab);
  const typed = words.join(' ');
  const isNpx = process.env.npm_lifecycle_event === 'npx';
  const command = isNpx ? 'npx labkit explain' : `${NPM} run explain`;
  const look = { colour: wantsColour(), command };

  const rules = catalogueOf(lab);
  const rule = findRule(typed, rules);
  if (rule === undefined && !FAMILIES.some((name) => isSameName(typed, name))) {
    throw new UsageError(renderUnknown(typed, nearestRules(typed, rules), command));
  }
  console.log(rule === undefined ? renderList(lab, look) : renderExplanation(rule, look));
  return 0;
}

import { remembered } from '../collections/remembered';
import { Compiled } from '../compile/compile';
import { Lab } from '../lab/lab';
import { StyleChecker, StyleFinding } from './StyleChecker';

/** By lab. Validating the rules' options would otherwise be a fifth of each check. */
const checkers = new Map<string, StyleChecker>();

/** One call must end before the next begins. */
export function lint(compiled: Compiled, lab: Lab): Promise<StyleFinding[]> {
  return remembered(checkers, JSON.stringify(lab), () => new StyleChecker(lab)).check(compiled);
}

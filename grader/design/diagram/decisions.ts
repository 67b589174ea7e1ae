import { DesignFinding } from '../design';
import { Observation } from '../reading/Observation';
import { Routine } from '../record/sites';
import { Step } from '../record/steps';

/**
 * One step for each place that looks at the state and chooses an outcome. In
 * `if (account.withdraw(5)) paid++`, the choice is the account's and the caller only follows it.
 */
export function decisionsIn(
  seen: Observation,
  findings: readonly DesignFinding[],
  isQuery: (routine: Routine) => boolean,
): Step[] {
  const forks = [...new Map(seen.forks.flat().map((fork) => [fork.site, fork])).values()];
  const forking = new Set(forks.map(({ site }) => site.routine));
  const isChoiceOfAnother = ({ site: { kind, routine }, value }: Step): boolean =>
    kind === 'return' || kind === 'exit'
      ? !isQuery(routine) || (forking.has(routine) && !/^(true|false)$/.test(value.text))
      : kind === 'test' && forking.has(routine) && !isQuery(routine);

  const looksAtState = (fork: Step): boolean => {
    const start = seen.conditionOf(fork);
    const isOwn = (step: Step): boolean =>
      step === fork || !(step === start[0].guard || isChoiceOfAnother(step));
    return fork.turn > 0 && seen.stateIn(seen.behind(start, isOwn)).length > 0;
  };
  const isFaulted = ({ site }: Step): boolean =>
    findings.some(({ file, line, blocks }) => blocks && line === site.line && file === site.file);
  const decisions = forks.filter((fork) => isFaulted(fork) || looksAtState(fork));
  return decisions.length > 0 ? decisions : forks;
}

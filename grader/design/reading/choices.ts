import { Site } from '../record/sites';
import { Change, Run, Step } from '../record/steps';
import { Observation } from './Observation';
import { isSame, shapeOf, Signature } from './Signatures';

type Effect = Pick<Change, 'step' | 'after'>;

/**
 * A call **chooses** if what it leaves behind differs with the outcome. A query never does, and nor
 * does a command that always does the same. `callBehind` gives the call that a step belongs to.
 * Returns the steps that make the difference, each with the outcomes that it stands for.
 */
export function choosingSteps(
  seen: Observation,
  callBehind: (step: Step) => Step | undefined,
): Map<Step, Signature[]> {
  const { signatures } = seen;
  const lasting = sitesReadLater(seen);
  const isRelevant = ({ step }: Effect): boolean =>
    step.turn > 0 && lasting.has(step.site) && seen.isLive(step) && callBehind(step) !== undefined;
  const effects = new Map(
    seen.runs.map((run): [Run, Effect[]] => [run, effectsIn(run).filter(isRelevant)]),
  );

  const placeOf = ({ step }: Effect): string => `${callBehind(step)!.site.id} ${step.site.id}`;
  const counters = [
    placeOf,
    (each: Effect): string => `${placeOf(each)} ${shapeOf(each.after)}`,
  ].map((keyOf) => signatures.count((run) => effects.get(run)!, keyOf));

  const found = new Map<Step, Signature[]>();
  for (const effect of [...effects.values()].flat()) {
    const { site } = callBehind(effect.step)!;
    const tallies = counters.map((tallyOf) => tallyOf(effect));
    const fits = tallies
      .map((tally) => signatures.of(tally))
      .filter((fit) => fit !== null)
      .filter((fit) => fit.some(Boolean) && !isSame(fit, signatures.ofSite(site)));
    if (signatures.areKnown ? fits.length > 0 : signatures.differs(tallies[0], site)) {
      found.set(effect.step, fits);
    }
  }
  return found;
}

/** An immutable design changes nothing, so the records that it makes count too. */
function effectsIn(run: Run): Effect[] {
  return [
    ...run.changes.filter(({ cell, hadEffect }) => cell.object !== null && hadEffect),
    ...run.stepsOf('literal').map((step) => ({ step, after: null })),
  ];
}

/**
 * The sites whose writes are read in another turn. A value that is read back only in the same turn
 * is a way of returning an answer, and no change of state.
 */
function sitesReadLater({ runs, loop }: Observation): Set<Site> {
  const sites = new Set<Site>();
  for (const { steps } of runs) {
    for (const { reads, turn } of steps) {
      for (const { writer } of reads) {
        if (writer !== null && (writer.turn !== turn || loop === undefined)) {
          sites.add(writer.site);
        }
      }
    }
  }
  return sites;
}

import { Observation } from '../reading/Observation';
import { isSame } from '../reading/Signatures';
import { isIn } from '../reading/turns';
import { stackOf, Step } from '../record/steps';
import { DesignRule } from './rule';

/** Catches `for (const time of sorted) server.admit(time);`, where nothing is ever scheduled. */
export const noEventLoop: DesignRule = {
  needsOutcomes: true,
  why: 'Working the answer out in one pass fits this one problem only. Events take change well.',
  nextStep:
    'Keep the pending events in a collection. Loop while any is left: take the earliest ' +
    'and run it, which may schedule another.',

  find(seen, { entry }) {
    const step = seen.runs.at(-1)!.steps.find(({ turn }) => turn > 0);
    const place = { at: step?.site ?? entry, step };
    if (seen.loop === undefined) {
      const saw = 'no loop went round once for each event, running those that others had scheduled';
      const doubt = 'a loop does run some kinds of event, though not all';
      return [{ ...place, saw, doubt: runsLaterKinds(seen) ? doubt : undefined }];
    }
    const saw =
      'the events that were scheduled during the run changed nothing that the answer needs';
    return usesLaterKinds(seen) ? [] : [{ ...place, saw, doubt: 'the loop does run them' }];
  },
};

function runsLaterKinds({ runs, signatures, forks }: Observation): boolean {
  const isForLaterKind = ({ site }: Step): boolean =>
    site.kind === 'turn' &&
    signatures.kinds.slice(1).some((kind) => isSame(signatures.ofSite(site), kind));
  const turns = runs.at(-1)!.steps.filter(isForLaterKind);
  return forks
    .at(-1)!
    .some((fork) => stackOf(fork).some((step) => turns.some((turn) => isIn(turn, step))));
}

/**
 * Whether work that the answer needs is done in more turns than there are events of the first kind.
 */
function usesLaterKinds(seen: Observation): boolean {
  const { signatures } = seen;
  const { steps, probe } = seen.runs.at(-1)!;
  const isWork = ({ site, frame }: Step): boolean =>
    (site.writes.length > 0 || site.kind === 'call' || site.kind === 'literal') &&
    !signatures.isForEachEvent(signatures.ofSite(site)) &&
    !seen.isMachinery(frame);
  const turns = steps.filter((step) => step.turn > 0 && seen.isLive(step) && isWork(step));
  const ofFirstKind = probe.counts.reduce(
    (sum, count, i) => sum + count * signatures.kinds[0][i],
    0,
  );
  return new Set(turns.map(({ turn }) => turn)).size > ofFirstKind;
}

import { groupBy } from '../../collections/groupBy';
import { ClassInfo } from '../record/sites';
import { Field, Run, stackOf, Step } from '../record/steps';
import { isSame, Signatures } from './Signatures';
import { readsIn, slice } from './slices';
import { isIn, numberTurns } from './turns';

export interface EventLoop {
  /** The first turn of each loop that goes round once for each event. */
  readonly starts: readonly Step[];

  /** The fields that hold the pending events, or say which kind an event is. */
  readonly store: ReadonlySet<Field>;

  /** The classes that run the loop, or that give up an event in every turn. */
  readonly machinery: ReadonlySet<ClassInfo | null>;
}

/**
 * Finds what goes round once for each event, around the forks that tell outcomes apart, and numbers
 * the turns of every run. `forks` are those of the last run, which is the largest.
 */
export function findEventLoop(
  runs: readonly Run[],
  signatures: Signatures,
  forks: readonly Step[],
): EventLoop | undefined {
  const largest = runs.at(-1)!;
  const loops = loopsOverEvents(runs, signatures).filter((turn) => encloses(turn, forks, largest));
  const starts = loops.length > 0 ? loops : recursionAround(forks, largest, signatures);
  if (starts.length === 0) {
    return undefined;
  }
  runs.forEach((run) => numberTurns(run, starts[0]));
  const lastTests = runs.flatMap((run) => starts.flatMap((start) => lastTestOf(start, run) ?? []));
  const pending = fieldsBehind(lastTests, starts[0]);
  return {
    starts,
    store: new Set([...pending, ...fieldsBehind(kindForks(largest, signatures), starts[0])]),
    machinery: new Set([...starts.map(runnerOf), ...classesThatTakeEvents(largest, pending)]),
  };
}

function loopsOverEvents(runs: readonly Run[], signatures: Signatures): Step[] {
  const beginningsIn = (run: Run): Step[] =>
    groupBy(run.stepsOf('turn'), ({ site }) => site).flatMap(([, turns]) =>
      turns.filter(({ frame }, i) => frame !== turns[i - 1]?.frame),
    );
  const timesBegun = signatures.count(beginningsIn, ({ site }) => site);
  const loops = groupBy(beginningsIn(runs.at(-1)!), ({ site }) => site)
    .map(([, [first]]) => first)
    .filter((turn) => signatures.isForEachEvent(signatures.ofSite(turn.site)))
    .filter((turn, _, all) => !all.some((outer) => outer !== turn && isIn(outer, turn)));

  // A loop over listeners or servers may go round as often, but is begun anew for each event.
  const lasting = loops.filter((turn) => signatures.of(timesBegun(turn))?.some(Boolean) === false);
  const resumed = loops.filter(
    (turn) =>
      !signatures.isForEachEvent(signatures.of(timesBegun(turn))) &&
      !signatures.isSpecific(signatures.ofSite(turn.site)),
  );
  return lasting.length > 0 ? lasting : resumed;
}

/** Whether the forks happen while a loop runs. They do not if it only prints earlier results. */
function encloses(first: Step, forks: readonly Step[], { steps }: Run): boolean {
  const last = steps.findLast(({ site }) => site === first.site)!;
  const later = new Set(forks.filter(({ index }) => index > first.index).map(({ site }) => site));
  return (
    forks.every(({ site }) => later.has(site)) &&
    (forks.length === 0 || forks.some(({ index }) => index > first.index && index < last.index))
  );
}

/** A routine that stands in for a loop by being called once for each event, as in recursion. */
function recursionAround(forks: readonly Step[], run: Run, signatures: Signatures): Step[] {
  const frames = new Set(stackOf(forks[0] ?? null).map(({ frame }) => frame));
  const entries = run.stepsOf('enter');
  const first = entries.find(
    ({ site, frame }) => frames.has(frame) && signatures.isForEachEvent(signatures.ofSite(site)),
  );
  // The first call may come from `main`. The second comes from the code that keeps it going.
  return entries.filter(({ site }) => site === first?.site).slice(1, 2);
}

/** The class that keeps a loop going. */
function runnerOf({ site, frame, caller }: Step): ClassInfo | null {
  return (site.kind === 'enter' && caller !== null ? caller.frame : frame).owner;
}

/** Where the loop found nothing left to do. A `for...of` has no test, but each turn is one. */
function lastTestOf(loop: Step, { steps }: Run): Step | undefined {
  const isForOf = loop.site.guards.length > 0;
  return steps.findLast((step) =>
    isForOf ? step.site === loop.site : step.site.kind === 'test' && isIn(loop, step),
  );
}

/** In each turn, the fork at which the code for the first kind of event begins. */
function kindForks({ steps }: Run, signatures: Signatures): Step[] {
  const [kind] = signatures.kinds;
  const isOfKind = (step: Step): boolean =>
    step.turn > 0 &&
    (isSame(signatures.of(step.arm), kind) || isSame(signatures.ofSite(step.site), kind));
  const turns = groupBy(steps.filter(isOfKind), ({ turn }) => turn).map(([, all]) => all);
  // A later test may go one way just as often, by chance: "was nothing scheduled?" does.
  const comesLater = new Set(
    turns
      .flatMap(([first, ...rest]) => rest.filter(({ site }) => site !== first.site))
      .map(({ site }) => site),
  );
  return turns
    .map(([first]) => first)
    .filter((first) => signatures.isFork(first) && !comesLater.has(first.site))
    .map((fork) => (fork.site.kind === 'enter' ? fork.caller! : fork));
}

/** The fields that these steps look at, but not what those fields were worked out from. */
function fieldsBehind(steps: readonly Step[], loop: Step): Set<Field> {
  const behind = (start: Step): Step[] =>
    slice(
      [start],
      ({ turn }) => turn >= start.turn - 1,
      ({ cell: { object }, writer }, reader) => {
        if (object !== null || writer === null) {
          return object?.type === 'object' && writer?.turn === start.turn;
        }
        // As in `for (let event = next(); event; event = next())`, the turn before may fetch it.
        const isLoopsOwn = reader.site.routine === loop.site.routine;
        return !isLoopsOwn || (reader.turn === start.turn && writer.site.kind !== 'parameter');
      },
    ).filter(({ turn }) => turn >= start.turn - 1);
  return new Set(steps.flatMap((step) => readsIn(behind(step))).map(({ cell }) => cell.field));
}

function classesThatTakeEvents(
  { changes, steps }: Run,
  pending: ReadonlySet<Field>,
): (ClassInfo | null)[] {
  const takes = changes
    .filter(({ step, cell, isFirst }) => step.turn > 0 && cell.object !== null && !isFirst)
    .filter(({ cell, holder }) => pending.has(cell.field) || pending.has(holder?.field!))
    .flatMap(({ step }) => stackOf(step).filter(({ turn }) => turn === step.turn));
  const lastTurn = steps.findLast(({ turn }) => turn > 0)!.turn;
  return groupBy(takes, ({ frame }) => frame.owner)
    .filter(
      ([owner, all]) => owner !== null && new Set(all.map(({ turn }) => turn)).size >= lastTurn - 1,
    )
    .map(([owner]) => owner);
}

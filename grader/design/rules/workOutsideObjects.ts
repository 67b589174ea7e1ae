import { Observation } from '../reading/Observation';
import { Side } from '../reading/Side';
import { Frame, isObject, stackOf, Step } from '../record/steps';
import { Context, DesignRule, Sighting } from './rule';

/** Catches `if (account.getBalance() >= amount)` in `main`, and a class of static procedures. */
export const workOutsideObjects: DesignRule = {
  restsOnTurns: true,
  why: 'Logic in the main class or in procedures cannot be reused, or changed one part at a time.',
  nextStep:
    'Move this into an instance method of the class that it concerns. The main class ' +
    'only reads the input, starts the run and prints the result.',

  find: (seen, context) => [
    ...loopInMain(seen, context),
    ...eventsInMain(seen, context),
    ...decisionsOutside(seen, context),
    ...countingInMain(seen, context),
    ...servingInMain(seen, context),
    ...proceduresAlone(seen, context),
  ],
};

/** `while (simulator.step());` only starts the run, since no event passes through it. */
function loopInMain({ loop, runs }: Observation, { entry, mainClass }: Context): Sighting[] {
  const { steps } = runs.at(-1)!;
  const saw = `${mainClass} took the events and ran them itself`;
  return (loop?.starts ?? [])
    .filter(({ frame, site }) => frame.owner === null && site.file === entry.file)
    .filter(({ site: { routine } }) => {
      const handled = steps.filter(
        (step) =>
          step.turn > 0 &&
          step.site.routine === routine &&
          (isObject(step.value) || step.value.type === 'function'),
      );
      const turns = new Set(handled.map(({ turn }) => turn)).size;
      return new Set(handled.map(({ value }) => value)).size > turns / 2;
    })
    .map((step) => ({ at: step.site, step, saw }));
}

/** A loop in another class changes nothing, if the main class takes each event out for it. */
function eventsInMain({ loop, runs }: Observation, { entry, mainClass }: Context): Sighting[] {
  const { changes, steps } = runs.at(-1)!;
  const takes = changes.filter(
    ({ step, cell }) =>
      step.turn > 0 &&
      step.frame.owner === null &&
      step.site.file === entry.file &&
      cell.object?.type === 'collection' &&
      loop?.store.has(cell.field),
  );
  const lastTurn = steps.findLast(({ turn }) => turn > 0)?.turn ?? 0;
  const isMainsLoop = loop?.starts.some(({ frame }) => frame.owner === null);
  const takesInEveryTurn = new Set(takes.map(({ step }) => step.turn)).size >= lastTurn - 1;
  if (takes.length === 0 || isMainsLoop || !takesInEveryTurn) {
    return [];
  }
  const [{ step }] = takes;
  return [{ at: step.site, step, saw: `${mainClass} kept the pending events itself` }];
}

function decisionsOutside(seen: Observation, { nameOf, choiceAt }: Context): Sighting[] {
  return new Side(seen, ({ actor }) => actor === null).decisions().map(({ fork, state }) => ({
    at: fork.site,
    step: fork,
    saw:
      `${nameOf(fork.frame)} itself looked at ${state[0].cell.field.name} ` +
      `and chose ${choiceAt(fork)}`,
  }));
}

function countingInMain(seen: Observation, { mainClass, entry }: Context): Sighting[] {
  const { signatures } = seen;
  return seen.changes
    .filter(
      ({ step }) =>
        step.turn > 0 &&
        step.frame.owner === null &&
        step.site.file === entry.file &&
        seen.isLive(step),
    )
    .filter(({ step }) => signatures.isSpecific(signatures.ofSite(step.site)))
    .map(({ step, cell }) => ({
      at: step.site,
      step,
      saw: `${mainClass} changed ${cell.field.name} according to the outcome, during the run`,
    }));
}

/** Catches `Main.schedule(event)` in another class. A closure that main hands over is wiring. */
function servingInMain(seen: Observation, { mainClass, nameOf }: Context): Sighting[] {
  const isMainsMethod = ({ routine }: Frame): boolean =>
    routine.class?.name === mainClass && routine.kind === 'method';
  const step = seen.changes
    .filter(({ step, cell }) => step.turn > 0 && seen.loop?.store.has(cell.field))
    .flatMap(({ step }) => stackOf(step))
    .find(({ frame, caller }) => isMainsMethod(frame) && caller?.frame.owner);
  if (step === undefined) {
    return [];
  }
  const method = `${mainClass}.${step.frame.routine.name}`;
  const saw = `${nameOf(step.caller!.frame)} had ${method} schedule an event during the run`;
  return [{ at: step.site, step, saw, doubt: 'it may only pass the call on' }];
}

/** An object that only calls procedures is a wrapper: none of the deciding is its own. */
function proceduresAlone(seen: Observation, { nameOf }: Context): Sighting[] {
  const isInProcedure = ({ site: { routine } }: Step): boolean =>
    routine.class === null || routine.isStatic;
  const decides = (fork: Step): boolean => seen.stateBehind(fork).length > 0;
  const forks = seen.forks.flat();
  if (forks.some((fork) => !isInProcedure(fork) && decides(fork))) {
    return [];
  }
  const step = forks.find((fork) => fork.frame.actor !== null && decides(fork));
  if (step === undefined) {
    return [];
  }
  const fields = new Set(
    forks.flatMap((fork) => seen.stateBehind(fork).map(({ cell }) => cell.field)),
  );
  const isStateLoose = [...fields].every(({ changes }) =>
    changes.every((each) => each.step.turn <= 0 || isInProcedure(each.step)),
  );
  if (!(isStateLoose || seen.loop?.starts.every(isInProcedure))) {
    return [];
  }
  const saw = `${nameOf(step.frame)} left every choice to static methods or free functions`;
  return [
    {
      at: step.site,
      step,
      saw,
      doubt: isStateLoose ? undefined : 'objects do hold and change the state',
    },
  ];
}

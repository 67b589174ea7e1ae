import { groupBy } from '../../collections/groupBy';
import { Observation } from '../reading/Observation';
import { Field, Step } from '../record/steps';
import { DesignRule, Sighting } from './rule';

/** Catches `let balance = 0;` at the top of a file, on which a class then decides. */
export const sharedVariable: DesignRule = {
  why: 'State outside any object has no owner, and there can only ever be one of it.',
  nextStep: 'Make it a private field of the class whose state it is.',

  find: (seen) => [...changingVariables(seen), ...sharedObjects(seen)],
};

function changingVariables(seen: Observation): Sighting[] {
  const changes = seen.changes.filter(
    ({ step, holder }) => step.turn > 0 && seen.isLive(step) && holder?.isLoose,
  );
  const variableOf = new Map(changes.map(({ cell, holder }) => [cell.field, holder!.field]));
  const state =
    changes.length === 0 ? [] : seen.forks.flat().flatMap((each) => seen.stateBehind(each));
  const decidedOn = new Set(state.map(({ cell }) => variableOf.get(cell.field)));
  const readersOf = (variable: Field): Step[] =>
    seen.runs
      .at(-1)!
      .steps.filter(({ reads }) =>
        reads.some(({ cell }) => variableOf.get(cell.field) === variable),
      )
      .filter((step) => seen.isLive(step));

  return groupBy(changes, ({ holder }) => holder!.field).flatMap(([variable, own]) => {
    const [{ step }] = own;
    const start = `${variable.name}, which is outside the classes, changed here and`;
    const sighting = { at: step.site, step, saw: `${start} was used by more than one class` };
    const users = [...own.map((change) => change.step), ...readersOf(variable)];
    const duringRun = users.filter(({ turn }) => turn > 0);
    if (decidedOn.has(variable)) {
      return [{ ...sighting, saw: `${start} later settled an outcome` }];
    }
    if (new Set(duringRun.map(({ site }) => site.routine.class)).size > 1) {
      return [sighting];
    }
    const doubt = 'they shared it only through functions, or only after the run';
    return ownersOf(users).size > 1 ? [{ ...sighting, doubt }] : [];
  });
}

/** `export const bank = new Bank();` never changes, but what it holds does. */
function sharedObjects(seen: Observation): Sighting[] {
  const { steps, changes } = seen.runs.at(-1)!;
  const changing = new Set(
    changes.filter(({ step }) => step.turn > 0 && seen.isLive(step)).map(({ cell }) => cell.object),
  );
  const uses = steps.filter(
    ({ turn, reads, value }) =>
      turn > 0 && reads[0]?.cell.isLoose && value.type === 'object' && changing.has(value),
  );
  return groupBy(uses, ({ value }) => value)
    .filter(([{ classes }, users]) => classes.length > 0 && ownersOf(users).size > 1)
    .map(([, [step]]) => ({
      at: step.site,
      step,
      saw: `several classes reached one changing object through ${step.reads[0].cell.field.name}`,
      doubt: 'that variable itself never changes, and the object looks after its own fields',
    }));
}

/** The main class may read any total, to print it. */
function ownersOf(steps: readonly Step[]): Set<unknown> {
  return new Set(steps.map(({ frame }) => frame.owner).filter(Boolean));
}

import { groupBy } from '../../collections/groupBy';
import { Observation } from '../reading/Observation';
import { isSame, shapeOf } from '../reading/Signatures';
import { isControl, slice } from '../reading/slices';
import { Field, Run, Step } from '../record/steps';
import { DesignRule } from './rule';

/** More different values than this are an amount or a serial number, and no tag. */
const MOST_KINDS = 4;

/**
 * Catches `if (account instanceof Savings)`, `if (account.kind === 'savings')` and `isSavings()`.
 */
export const kindTest: DesignRule = {
  needsOutcomes: true,
  why:
    'Each new kind means finding and changing every such test. ' +
    'An override needs no change here.',
  nextStep:
    'Move each branch into the class of its kind, as one method that they all override, or into ' +
    'a strategy object. Then call that method without asking which kind it is.',

  find(seen, { nameOf }) {
    const tags = tagsIn(seen);
    const steps = seen.runs.flatMap((run) =>
      run.steps.filter((step) => step.turn > 0 && seen.isLive(step)),
    );
    const constants = constantAnswers(steps);
    const isOfEventKind = ({ arm }: Step): boolean =>
      seen.signatures.kinds.some((kind) => isSame(seen.signatures.of(arm), kind));

    const signOfKind = ({ site, reads, inputs, frame }: Step): string | undefined => {
      const tag = reads.find(({ cell }) => tags.has(cell.field));
      if (site.kind === 'instanceof' && inputs[0]?.value.classes.length > 0) {
        return 'by instanceof';
      }
      if (tag !== undefined) {
        return `by ${tag.cell.field.name}`;
      }
      return constants.has(site) ? `by asking ${frame.routine.name}()` : undefined;
    };
    // A test need not be written as one: `filter` and `find` test what a function returns.
    const isTest = ({ site, frame, value }: Step): boolean =>
      site.kind === 'test' ||
      (site.kind === 'return' &&
        frame.routine.kind === 'function' &&
        /^(true|false)$/.test(value.text));

    return groupBy(steps.filter(isTest), ({ site }) => site).flatMap(([at, tests]) => {
      const ways = groupBy(tests, ({ arm, value }) => arm ?? value.text).map(
        ([, [first]]) => first,
      );
      if (ways.length < 2 || ways.some(isOfEventKind)) {
        return [];
      }
      const sources = ways.flatMap((test) =>
        slice(
          [test],
          (step) =>
            step === test ||
            (step.turn === test.turn && !isControl(step) && !isOtherTest(step, test)),
          ({ cell }) => cell.object === null && cell.field.changes.length === 0,
        ).filter((step) => step === test || !isControl(step)),
      );
      const sign = sources.map(signOfKind).find(Boolean);
      const saw = `${nameOf(ways[0].frame)} tested which kind an object is, ${sign}`;
      return sign === undefined ? [] : [{ at, step: ways[0], saw }];
    });
  },
};

function isOtherTest({ site }: Step, test: Step): boolean {
  return site.kind === 'test' && site.routine !== test.site.routine;
}

/**
 * Fields that are fixed when an object is made, and that sort the objects of one run into a few
 * kinds.
 */
function tagsIn({ runs, loop }: Observation): Set<Field> {
  const valuesByField = ({ changes }: Run): [Field, Set<string>][] =>
    groupBy(
      changes.filter(
        ({ cell }) => cell.object?.type === 'object' && cell.object.classes.length > 0,
      ),
      ({ cell }) => cell.field,
    ).map(([field, writes]) => [
      field,
      new Set(
        writes.map(({ after }) =>
          after?.type === 'primitive' || after?.type === 'string' ? shapeOf(after) : '',
        ),
      ),
    ]);
  const isFixed = (field: Field): boolean =>
    field.changes.every(({ step }) => step.frame.routine.kind === 'constructor');
  return new Set(
    groupBy(runs.flatMap(valuesByField), ([field]) => field)
      .filter(([field]) => isFixed(field) && !loop?.store.has(field))
      .filter(([, inRuns]) => {
        const all = new Set(inRuns.flatMap(([, values]) => [...values]));
        const isSerial = all.size > 2 && [...all].every((value) => /^\d+$/.test(value));
        return (
          inRuns.some(([, values]) => values.size > 1) &&
          all.size <= MOST_KINDS &&
          !isSerial &&
          !all.has('') &&
          !all.has('a fraction')
        );
      })
      .map(([field]) => field),
  );
}

/**
 * The `return`s of methods such as `isSavings()`, which every class answers with a constant of its
 * own.
 */
function constantAnswers(steps: readonly Step[]): Set<unknown> {
  const answers = steps.filter(
    ({ site, caller }) =>
      site.kind === 'return' && site.routine.kind !== 'function' && caller !== null,
  );
  const isConstant = ({ guard, inputs: [answer], value }: Step): boolean =>
    guard === null &&
    answer?.site.kind === 'value' &&
    answer.inputs.length === 0 &&
    (value.type === 'primitive' || value.type === 'string');
  return new Set(
    groupBy(answers, ({ caller }) => caller!.site)
      .filter(
        ([, all]) => all.every(isConstant) && new Set(all.map(({ value }) => value.text)).size > 1,
      )
      .flatMap(([, all]) => all.map(({ site }) => site)),
  );
}

import { groupBy } from '../../collections/groupBy';
import { Site } from '../record/sites';
import { Change, stackOf, Step } from '../record/steps';
import { isControl, readsIn, slice } from './slices';

/**
 * Guesses which tests are a program's real decisions, for when no outcomes are known. They are
 * those that look at a field and then change it with data from elsewhere, as in `if (balance >=
 * amount) balance -= amount`. `if (i < length) i++` takes no data, so it is not one.
 */
export function testsWithFeedback(changes: readonly Change[]): Set<Site> {
  const tests = groupBy(changes.filter(takesData), ({ step }) => step.site).flatMap(
    ([, [{ step, cell }]]) =>
      [...testsLeadingTo(step)].filter((test) =>
        readsIn(
          slice(
            [test],
            (each) => each === test || !isControl(each),
            (read) => !read.cell.object,
          ),
        ).some((read) => read.cell.field === cell.field),
      ),
  );
  return new Set(tests.map(({ site }) => site));
}

function takesData({ step: { args, inputs, site } }: Change): boolean {
  const isPlainAssignment = site.isExact && site.reads.length === 0;
  return isPlainAssignment || args.length > 0 || inputs.length > 1;
}

function* testsLeadingTo(step: Step): Generator<Step> {
  for (const { guard } of stackOf(step)) {
    for (let test = guard; test !== null; test = test.guard) {
      yield test;
    }
  }
}

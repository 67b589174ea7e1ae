import { ClassInfo } from '../record/sites';
import { DesignRule } from './rule';

/** Catches a `class Customer` with methods that the program never makes or calls. */
export const deadClass: DesignRule = {
  why: 'Code that never runs misleads the reader, and earns nothing.',
  nextStep: 'Use the class, or delete it.',

  find({ runs, sites }) {
    const used = new Set<ClassInfo | null>();
    for (const run of runs) {
      for (const { site } of run.stepsOf('enter')) {
        const isSetUp = site.routine.isStatic && site.routine.kind === 'constructor';
        if (!isSetUp) {
          used.add(site.routine.class);
        }
      }
      for (const { value } of run.stepsOf('result')) {
        if (value.type === 'object') {
          value.classes.forEach((each) => used.add(each));
        }
      }
    }
    const withMethods = sites
      .filter(({ routine }) => routine.kind === 'method')
      .map(({ routine }) => routine.class!);
    return [...new Set(withMethods)]
      .filter((each) => !used.has(each))
      .map((at) => ({ at, saw: `the class ${at.name} was never used` }));
  },
};

/** Catches `private static refused = 0;`. */
export const staticState: DesignRule = {
  why: "A second run in the same program would carry on from the first one's values.",
  nextStep: 'Keep it in an instance field of an object that each run makes anew.',

  find(seen) {
    const { signatures, loop } = seen;
    return seen.changes
      .filter(
        ({ step, holder }) =>
          step.turn > 0 &&
          seen.isLive(step) &&
          (holder?.object?.type === 'function' || holder?.isLoose),
      )
      .filter(
        ({ step, cell }) =>
          loop?.store.has(cell.field) || signatures.isSpecific(signatures.ofSite(step.site)),
      )
      .filter(
        ({ holder }, i, all) => all.findIndex((each) => each.holder!.field === holder!.field) === i,
      )
      .map(({ step, holder }) => ({
        at: step.site,
        saw: `${holder!.field.name} was kept once for the whole program`,
      }));
  },
};

/** Catches `getAccounts(): Account[] { return this.accounts; }`. */
export const exposedCollection: DesignRule = {
  why: 'Nothing stops a caller from changing it.',
  nextStep: 'Return a copy, or give the method a readonly return type.',

  find({ runs, sites }, { sourceLine }) {
    return runs
      .at(-1)!
      .stepsOf('return')
      .flatMap(({ site, value, inputs, frame, caller }) => {
        const read =
          value.type === 'collection' && inputs[0]?.site.kind === 'member'
            ? inputs[0].reads[0]
            : undefined;
        const isOwn =
          read?.cell.object?.classes.includes(frame.owner!) && caller?.frame.owner !== frame.owner;
        const heading = isOwn ? sites.find(({ routine }) => routine === site.routine)! : undefined;
        return heading === undefined || /readonly|Iterable/i.test(sourceLine(heading))
          ? []
          : [{ at: site, saw: `the collection in ${read!.cell.field.name} was handed out` }];
      });
  },
};

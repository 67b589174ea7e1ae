import { isAnothers } from './ownership';
import { DesignRule } from './rule';

/** Catches `bank.getAccounts().push(account)`, however the collection was got hold of. */
export const leakedCollection: DesignRule = {
  why: 'A private collection is not private once other classes can change it.',
  nextStep:
    'Give its class a method for that change (add, take the earliest), and hand out ' +
    'nothing, or a copy.',

  find(seen, { nameOf }) {
    return seen.changes
      .filter((change) => change.cell.object?.type === 'collection' && isAnothers(change, seen))
      .map(({ step, holder }) => ({
        at: step.site,
        step,
        saw:
          `${nameOf(step.frame)} changed the collection in ` +
          `${holder?.field.name ?? "another's variable"}`,
      }));
  },
};

/** Finds the arrow or the box that each finding is about. */
import { groupBy } from '../../collections/groupBy';
import { RuleName } from '../../lab/rubric';
import { DesignFinding } from '../design';
import { Observation } from '../reading/Observation';
import { Memory } from '../record/Memory';
import { Place } from '../record/sites';
import { Flag } from './diagram';
import { Family, Party } from './Family';
import { Contact } from './Traffic';

/** `to` is `from` for a finding that is about one class. */
export interface Pin {
  readonly finding: DesignFinding;
  readonly from: Party;
  readonly to: Party;
}

/** What each rule objects to, the likeliest first. Any other rule is about a class by itself. */
const VERBS: Partial<Record<RuleName, readonly Contact['verb'][]>> = {
  'outside-write': ['writes'],
  'leaked-collection': ['writes', 'asks'],
  'shared-variable': ['writes', 'tells', 'asks'],
  'bare-setter': ['tells', 'writes'],
  'work-outside-objects': ['asks', 'tells'],
  'loop-decides': ['asks'],
  'kind-test': ['asks'],
};

export function pin(
  finding: DesignFinding,
  contacts: readonly Contact[],
  seen: Observation,
  family: Family,
): Pin {
  const isHere = ({ file, line }: Place): boolean => line === finding.line && file === finding.file;
  const verbs = VERBS[finding.rule as RuleName] ?? [];
  const here = contacts.filter(({ site }) => isHere(site));
  const [contact] = verbs.flatMap((verb) => here.filter((each) => each.verb === verb));
  if (contact !== undefined) {
    return { finding, from: contact.from, to: contact.to };
  }

  // A test may rest on an answer that an earlier line asked for.
  const forks = verbs[0] === 'asks' ? seen.forks.flat() : [];
  const fork = forks.find(({ site }) => isHere(site));
  if (fork !== undefined) {
    const from = family.ownerOf(fork.frame);
    const holders = seen
      .stateBehind(fork)
      .flatMap(({ cell }) => Memory.classesOf(Memory.holderOf(cell)));
    const asked = contacts.find((each) => each.from === from && holders.includes(each.to));
    return { finding, from, to: asked?.to ?? from };
  }
  const written = seen.sites.find((site) => isHere(site) && (site.declares ?? site.routine.class));
  const from = written?.declares ?? written?.routine.class ?? family.main;
  return { finding, from, to: from };
}

export function flagsOf(pins: readonly Pin[]): Flag[] | undefined {
  const findings = pins.map(({ finding }) => finding);
  const flags = groupBy(findings, ({ rule }) => rule).map(([rule, all]) => ({
    rule,
    blocks: all[0].blocks,
    line: all[0].line,
    count: all.length,
  }));
  return flags.length === 0 ? undefined : flags;
}

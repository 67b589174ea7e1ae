import { isProvided } from '../../lab/provided';
import { DesignFinding } from '../design';
import { Observation } from '../reading/Observation';
import { Step } from '../record/steps';
import { arrowsOf } from './arrows';
import { decisionsIn } from './decisions';
import { Box, Diagram } from './diagram';
import { Family } from './Family';
import { Group, groupsOf } from './groups';
import { shortName, someOf } from './names';
import { flagsOf, pin } from './pins';
import { Traffic } from './Traffic';

const MOST_FIELDS = 8;
const MOST_DECISIONS = 3;

/** Each is looked for in the whole program, and a picture has no room for more. */
const MOST_FINDINGS = 100;

/** Sums up the runs as boxes and arrows, with each finding on the one that it is about. */
export function diagramOf(
  seen: Observation,
  findings: readonly DesignFinding[],
  mainClass: string,
): Diagram {
  const family = new Family(seen.runs[0], seen.sites, mainClass);
  const traffic = new Traffic(seen, family);
  const contacts = traffic.contacts();
  const pins = findings.slice(0, MOST_FINDINGS).map((each) => pin(each, contacts, seen, family));
  const groups = groupsOf(family, contacts, pins);
  const { arrows, arrowsLeftOut } = arrowsOf(groups, family, contacts, pins);
  const forks = decisionsIn(seen, findings, (routine) => traffic.isQuery(routine));

  const boxOf = ({ name, kind, parties }: Group, position: number): Box => {
    const isInside = ({ frame }: Step): boolean =>
      kind === 'provided'
        ? isProvided(family.ownerOf(frame).file)
        : parties.includes(family.ownerOf(frame));
    const holds =
      kind === 'provided' || kind === 'folded'
        ? parties.map((each) => shortName(each.name))
        : traffic.holdings.describe(parties[0]);
    const deciders = forks.filter(isInside).map(({ frame }) => shortName(frame.routine.name));
    const pointedAt = arrows
      .filter(({ from, flags }) => from === position && flags)
      .flatMap(({ to }) => groups[to].parties);
    const own = pins.filter(({ from, to }) => parties.includes(from) && !pointedAt.includes(to));
    return {
      name,
      kind,
      holds: someOf(holds, MOST_FIELDS),
      decides: someOf(deciders, MOST_DECISIONS),
      runsLoop: seen.loop?.starts.some(isInside) || undefined,
      flags: flagsOf(own),
    };
  };
  // The trip through JSON drops what is undefined, so a fresh diagram equals a saved one.
  return JSON.parse(JSON.stringify({ boxes: groups.map(boxOf), arrows, arrowsLeftOut }));
}

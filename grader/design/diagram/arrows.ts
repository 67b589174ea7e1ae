import { groupBy } from '../../collections/groupBy';
import { Arrow, Diagram, Names } from './diagram';
import { Family, Party } from './Family';
import { Group } from './groups';
import { shortName, someOf } from './names';
import { flagsOf, Pin } from './pins';
import { Contact } from './Traffic';

const MOST_NAMES = 4;

/** More than this cannot be followed by eye. */
const MOST_ARROWS = 24;

const WEAKEST_FIRST: readonly Arrow['kind'][] = ['makes', 'asks', 'extends', 'tells'];

/** Joins all that passes from one box to another into one arrow. */
export function arrowsOf(
  groups: readonly Group[],
  family: Family,
  contacts: readonly Contact[],
  pins: readonly Pin[],
): Pick<Diagram, 'arrows' | 'arrowsLeftOut'> {
  const boxes = new Map(groups.flatMap(({ parties }, i) => parties.map((each) => [each, i])));
  const between = <T extends { from: Party; to: Party }>(links: readonly T[]) =>
    groupBy(links, ({ from, to }) => `${boxes.get(from)} ${boxes.get(to)}`)
      .map(([, all]) => ({ from: boxes.get(all[0].from)!, to: boxes.get(all[0].to)!, all }))
      .filter(({ from, to }) => from !== undefined && to !== undefined && from !== to);

  const bases = family.classes.map((from) => ({ from, to: family.baseOf(from) ?? from }));
  const extensions = between(bases).map(({ from, to, all }): Arrow => {
    const isShared = groups[to].kind === 'provided' || groups[to].kind === 'folded';
    const names = isShared ? all.map((each) => shortName(each.to.name)) : [];
    return { from, to, kind: 'extends', extends: someOf(names, MOST_NAMES) };
  });

  const pinned = between(pins);
  const uses = between(contacts).map(({ from, to, all }): Arrow => {
    const [tells, asks, writes] = (['tells', 'asks', 'writes'] as const).map((verb) =>
      namesOf(all, verb),
    );
    const flags = flagsOf(pinned.find((each) => each.from === from && each.to === to)?.all ?? []);
    const kind = tells || writes ? 'tells' : asks ? 'asks' : 'makes';
    return { from, to, kind, tells, asks, writes, flags };
  });

  const reached = new Set(uses.filter(({ kind }) => kind !== 'makes').map(({ to }) => to));
  extensions.forEach(({ from, to }) => reached.add(from).add(to));
  const wanted = uses.filter(
    ({ kind, to, flags }) => kind !== 'makes' || flags || !reached.has(to),
  );
  const candidates = [...wanted, ...extensions];
  const arrows = candidates
    .sort((a, b) => weightOf(b) - weightOf(a))
    .slice(0, MOST_ARROWS)
    .sort((a, b) => a.from - b.from || a.to - b.to);
  return { arrows, arrowsLeftOut: candidates.length - arrows.length || undefined };
}

function namesOf(contacts: readonly Contact[], verb: Contact['verb']): Names | undefined {
  const namesFor = (wanted: Contact['verb']): string[] =>
    contacts.filter((each) => each.verb === wanted).map(({ name }) => name);
  // A method tells if any of its overrides does, and a field that is written is read as well.
  const stronger = new Set(verb === 'asks' ? [...namesFor('tells'), ...namesFor('writes')] : []);
  const names = namesFor(verb).filter((name) => !stronger.has(name));
  return someOf(names, MOST_NAMES);
}

/** An arrow with a finding on it is the last to be left out. */
function weightOf({ kind, flags }: Arrow): number {
  return flags ? WEAKEST_FIRST.length : WEAKEST_FIRST.indexOf(kind);
}

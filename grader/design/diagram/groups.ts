/** Chooses which classes get a box of their own. */
import { isProvided } from '../../lab/provided';
import { Box } from './diagram';
import { Family, Party, VARIABLES } from './Family';
import { shortName } from './names';
import { Pin } from './pins';
import { Contact } from './Traffic';

export interface Group extends Pick<Box, 'name' | 'kind'> {
  readonly parties: readonly Party[];
}

/** With more than this, a picture is too wide to read on a page. */
const MOST_CLASSES = 11;

export function groupsOf(
  family: Family,
  contacts: readonly Contact[],
  pins: readonly Pin[],
): Group[] {
  const isOwn = ({ file }: Party): boolean => !isProvided(file);
  const uses = new Map<Party | undefined, number>();
  const count = (weight: number, ...parties: (Party | undefined)[]): void =>
    parties.forEach((each) => uses.set(each, (uses.get(each) ?? 0) + weight));
  const [main, ...others] = family.classes.filter(isOwn);
  contacts
    .filter(({ from, to }) => isOwn(from) || isOwn(to))
    .forEach(({ from, to }) => count(1, from, to));
  others.forEach((each) => count(1, family.baseOf(each)));
  // A finding that costs points outweighs any amount of use.
  pins.forEach(({ finding, from, to }) => count(finding.blocks ? contacts.length : 0, from, to));

  const byUse = others.toSorted((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0));
  // The main class takes one box, and the folded classes another.
  const folded = new Set(others.length < MOST_CLASSES ? [] : byUse.slice(MOST_CLASSES - 2));
  const provided = family.classes.filter((each) => !isOwn(each));
  const alone = (party: Party, kind: Box['kind']): Group => ({
    name: shortName(party.name),
    kind,
    parties: [party],
  });
  const used = provided.filter((each) => uses.has(each));
  const groups: Group[] = [
    alone(main, 'main'),
    ...others.filter((each) => !folded.has(each)).map((each) => alone(each, 'class')),
    ...(uses.has(VARIABLES) ? [alone(VARIABLES, 'variables')] : []),
    { name: `${folded.size} more classes`, kind: 'folded', parties: [...folded] },
    { name: 'provided code', kind: 'provided', parties: used },
  ];
  return groups.filter(({ parties }) => parties.length > 0);
}

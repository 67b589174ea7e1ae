import { excerpt } from '../../text/visible';
import { Names } from './diagram';

const LONGEST_NAME = 32;

/** It is cut twice, since spelling out invisible characters makes a name longer. */
export function shortName(name: string): string {
  return excerpt(excerpt(name, LONGEST_NAME), LONGEST_NAME);
}

/** The first few different names. Undefined for none, which JSON leaves out. */
export function someOf(names: Iterable<string>, most: number): Names | undefined {
  const all = [...new Set(names)];
  // To say "1 more" takes as much room as the name.
  const shown = all.length > most ? [...all.slice(0, most - 1), all.length - most + 1] : all;
  return all.length === 0 ? undefined : shown;
}

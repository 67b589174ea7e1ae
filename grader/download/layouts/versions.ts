import { groupBy } from '../../collections/groupBy';
import { Item } from '../items';
import { filesOf, matching, Upload } from '../upload';

/** As in `ann@example.edu_3_handin.zip`. */
const NAME =
  /^(?<email>[^\s@]+@[^\s_@]+)_(?<version>\d{1,4})(?:_(?<original>.+)|(?<extension>\..+))?$/s;

export function versions(items: readonly Item[]): Upload[] {
  return groupBy(matching(items, NAME), ({ parts }) => parts.email).map(([email, all]) => ({
    student: email,
    layout: 'versions',
    people: [{ logins: [email] }],
    items: all.map(({ item }) => item),
    attempts: groupBy(all, ({ parts }) => Number(parts.version))
      .sort(([a], [b]) => a - b)
      .map(([version, own]) => ({
        label: `version ${version}`,
        files: () =>
          own.flatMap(({ item, parts }) =>
            filesOf(item, parts.original ?? `work${parts.extension}`),
          ),
      })),
  }));
}

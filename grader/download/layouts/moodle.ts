import { groupBy } from '../../collections/groupBy';
import { Item } from '../items';
import { filesOf, matching, Upload } from '../upload';

/** The number is a participant's or a group's. The default group has none. */
const NAME = /^(?<name>.+?)_(?:(?<id>\d+)_)?assignsubmission_[a-z]+_?(?<original>.*)$/s;

export function moodle(items: readonly Item[]): Upload[] {
  const studentOf = ({ name, id }: Record<string, string>): string => (id ? `${name}_${id}` : name);
  return groupBy(matching(items, NAME), ({ parts }) => studentOf(parts)).map(([student, all]) => {
    // The same student in two downloads has two versions, which must not be mixed into one.
    const places = groupBy(all, ({ item }) => item.path.slice(0, -item.name.length));
    const files = places.flatMap(([place, own]) =>
      own.map(
        ({ item, parts }) =>
          () =>
            filesOf(item, parts.original).map((file) => ({
              ...file,
              path: places.length > 1 ? place + file.path : file.path,
            })),
      ),
    );
    return {
      student,
      layout: 'moodle',
      people: [{ systemId: all[0].parts.id, name: all[0].parts.name }],
      items: all.map(({ item }) => item),
      attempts: [{ files: () => files.flatMap((list) => list()) }],
    };
  });
}

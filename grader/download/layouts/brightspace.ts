import { groupBy } from '../../collections/groupBy';
import { UsageError } from '../../lab/UsageError';
import { Item } from '../items';
import { readWrittenTime } from '../times';
import { filesOf, matching, Upload } from '../upload';

/**
 * As in `12345-678 - Ann Ames - Sep 24, 2024 926 PM`, with a file's name after it if it is flat.
 */
const WHEN = /(?<when>[^-]*\b20\d\d\b[^-]*?\d{3,4}(?: ?[AP]M)?)/.source;
const NAME = new RegExp(
  `^(?<id>\\d+)-\\d+ - (?<name>.+?) ?- ${WHEN}(?: - (?<original>.+))?$`,
  'is',
);

export function brightspace(items: readonly Item[]): Upload[] {
  const parts = matching(items, NAME).filter(
    ({ item, parts: { original } }) => item.isFolder || original,
  );
  return groupBy(parts, ({ parts: { name, id } }) => `${name}_${id}`).map(([student, all]) => {
    const attempts = groupBy(all, (each) => each.parts.when).map(([when, own]) => ({
      label: `the attempt of ${when}`,
      time: readWrittenTime(when.replace(/(\d\d)( ?[AP]M)?$/i, ':$1$2')),
      files: () => own.flatMap(({ item, parts: { original } }) => filesOf(item, original)),
    }));
    if (attempts.length > 1 && attempts.some(({ time }) => time === undefined)) {
      throw new UsageError(
        `Cannot tell which attempt of ${student}'s is the latest. Download again with ` +
          'Brightspace set to English, or remove the earlier ones.',
      );
    }
    return {
      student,
      layout: 'brightspace',
      // Neither number in the name is one that a gradebook has.
      people: [{ name: all[0].parts.name }],
      items: all.map(({ item }) => item),
      attempts: attempts.sort((a, b) => (a.time! < b.time! ? -1 : 1)),
    };
  });
}

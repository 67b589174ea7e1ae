import { groupBy } from '../../collections/groupBy';
import { Item } from '../items';
import { Attempt, filesOf, matching, Upload } from '../upload';

const STAMP = /(?<day>\d{4}-\d\d-\d\d)-(?<clock>\d\d-\d\d-\d\d)/.source;
const NAME = new RegExp(`^(?<stem>.+)_attempt_${STAMP}(?:\\.txt|_(?<original>.+))$`, 's');

/** A receipt is a few lines long. */
const LARGEST_RECEIPT = 1_000_000;

type Part = ReturnType<typeof matching>[number];

export async function blackboard(items: readonly Item[]): Promise<Upload[]> {
  const uploads: Upload[] = [];
  for (const [stem, parts] of groupBy(matching(items, NAME), (each) => each.parts.stem)) {
    const attempts: Attempt[] = [];
    let receipt: string[] = [];
    const byTime = groupBy(
      parts,
      ({ parts: { day, clock } }) => `${day}T${clock.replaceAll('-', ':')}`,
    );
    for (const [time, own] of byTime.sort(([a], [b]) => (a < b ? -1 : 1))) {
      receipt = await receiptIn(own);
      attempts.push(toAttempt(time, own, receipt));
    }
    const username = usernameIn(stem, receipt);
    uploads.push({
      student: username ?? stem,
      layout: 'blackboard',
      people: [{ logins: username === undefined ? [] : [username] }],
      items: parts.map(({ item }) => item),
      attempts,
    });
  }
  return uploads;
}

/** The value on each line, since the labels before the colons vary with the language. */
async function receiptIn(parts: readonly Part[]): Promise<string[]> {
  const [file] = parts.find((each) => each.parts.original === undefined)?.item.files() ?? [];
  const bytes = file?.size < LARGEST_RECEIPT ? await file.read().catch(() => '') : '';
  return String(bytes)
    .normalize()
    .split('\n')
    .map((line) => line.replace(/^.*?[:：]/, '').trim());
}

/**
 * Both the assignment's name and the username can hold underscores, so the name alone may not say.
 */
function usernameIn(stem: string, [firstLine]: readonly string[]): string | undefined {
  const stated = /\(([^()]+)\)$/.exec(firstLine ?? '')?.[1];
  return stated !== undefined && stem.endsWith(`_${stated}`)
    ? stated
    : /^[^_]+_([^_]+)$/.exec(stem)?.[1];
}

function toAttempt(time: string, parts: readonly Part[], receipt: readonly string[]): Attempt {
  // A receipt gives each file's own name on the line before the name that Blackboard gave it.
  const originalOf = ({ item, parts: { original } }: Part): string =>
    receipt[receipt.lastIndexOf(item.name.normalize()) - 1]?.split(/[\\/]/).at(-1) || original;
  const files = parts.filter((each) => each.parts.original !== undefined);
  return {
    label: `the attempt of ${time.replace('T', ' ')}`,
    time,
    files: () => files.flatMap((each) => filesOf(each.item, originalOf(each))),
  };
}

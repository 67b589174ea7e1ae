import { ListedFile } from '../submission/listing';
import { Item } from './items';

export const LAYOUT_NAMES = [
  'canvas',
  'moodle',
  'blackboard',
  'brightspace',
  'gradescope',
  'versions',
  'folders',
] as const;
export type LayoutName = (typeof LAYOUT_NAMES)[number];

/** What a download says of one person, or of a group that it does not tell from a person. */
export interface Person {
  /** The learning system's own number, which means nothing outside it. */
  readonly systemId?: string;

  /** Usernames, email addresses and student numbers. */
  readonly logins?: readonly string[];
  readonly name?: string;
}

export interface Identity {
  /** Unique in the class. It changes only if the person's name in the learning system does. */
  readonly student: string;
  readonly formerNames?: readonly string[];
  readonly layout: LayoutName;
  readonly people: readonly Person[];
}

/** The work as it stood at one time. */
export interface Attempt {
  /** How feedback names it, as in "commit 1a2b3c4". Left out where there is only ever one. */
  readonly label?: string;

  /** ISO 8601. Without an offset, it is read in the deadline's zone. */
  readonly time?: string;
  files(): ListedFile[] | Promise<ListedFile[]>;

  /** Lower for a file of a later upload. */
  ageOf?(file: string): number;
}

export interface Upload extends Identity {
  /** Oldest first. */
  readonly attempts: readonly Attempt[];

  /** The system's last attempt, where staff have added work that counts as later. */
  readonly hidden?: Attempt;
  readonly items: readonly Item[];
  readonly notes?: readonly string[];

  /** The learning system's own word, where it gives no time. */
  readonly isLate?: boolean;
}

/** Reads one system's names. It takes only the items that surely are that system's. */
export type Layout = (items: readonly Item[], isForced: boolean) => Upload[] | Promise<Upload[]>;

/** An item's files, where a single file takes the name that its student gave it. */
export function filesOf(item: Item, original: string): ListedFile[] {
  return item.isFolder ? item.files() : item.files().map((file) => ({ ...file, path: original }));
}

/** The items whose names fit a pattern, each with the parts of its name. */
export function matching(
  items: readonly Item[],
  pattern: RegExp,
): { item: Item; parts: Record<string, string> }[] {
  return items.flatMap((item) => {
    const parts = item.name.includes('/') ? undefined : pattern.exec(item.name.normalize())?.groups;
    return parts === undefined ? [] : [{ item, parts }];
  });
}

import { digest } from '../lab/digest';
import { Result } from '../mark/result';
import { Sources, textOf } from '../submission/sources';
import { Submission } from '../submission/submission';

export interface ShownFile {
  readonly name: string;

  /** Null if it is too long to keep, or is a link. */
  readonly text: string | null;
}

/** Ten times a long solution. The page holds every student's source, so each has a share. */
const MOST_CHARACTERS = 300_000;
const MOST_FILES = 300;

/** All of a submission's .ts files. Those that were marked come first, and so always fit first. */
export function shownFiles(work: Submission, entry: string, result?: Result): ShownFile[] {
  const sources = sourcesOf(work);
  const blamed = result?.problem?.findings.map(({ file }) => file) ?? [];
  const names = new Set([entry, ...(result?.files ?? []), ...blamed, ...sources.keys()]);
  let room = MOST_CHARACTERS;
  return [...names]
    .filter((name) => sources.has(name))
    .slice(0, MOST_FILES)
    .map((name) => {
      const text = textOf(sources.get(name));
      room -= text?.length ?? 0;
      return { name, text: text === undefined || room < 0 ? null : text };
    });
}

/** Changes when the work does. A checkout with other line ends is the same work. */
export function workIdOf(work: Submission): string {
  return digest(JSON.stringify([...sourcesOf(work)]).replaceAll('\\r\\n', '\\n')).slice(0, 16);
}

function sourcesOf(work: Submission): Sources {
  return 'sources' in work ? work.sources : (work.otherSources ?? new Map());
}

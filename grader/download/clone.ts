/**
 * Reads a clone's history from git's own files. No git runs, so no config or hook of a student's
 * does.
 */
import { lstatSync, promises as fs } from 'node:fs';
import path from 'node:path';
import type { ReadCommitResult, TreeEntry } from 'isomorphic-git';
import { groupBy } from '../collections/groupBy';
import { isClutter, isSource, isZip, ListedFile } from '../submission/listing';
import { Refusal } from '../submission/Refusal';
import { Item } from './items';
import { Attempt } from './upload';

export interface History {
  /** One for each commit along the branch, oldest first, as far back as was asked. */
  readonly attempts: readonly Attempt[];

  /** Other branches whose last commit is not in this one, and whose code is different. */
  readonly otherBranches: readonly string[];

  /** Why work from before that time may be missing from the attempts. */
  readonly gaps: readonly string[];
}

const LINK_MODE = '120000';
const SHORT_ID_LENGTH = 7;

/** More than any term's work. A history that is made to be endless stops here. */
const MOST_COMMITS = 5000;
const MOST_ENTRIES = 20_000;

export function isClone({ location, isFolder }: Item): boolean {
  // A .git that is a file or a link could lead to anyone's history.
  const gitFolder = isFolder && location && path.join(String(location), '.git');
  return Boolean(gitFolder && lstatSync(gitFolder, { throwIfNoEntry: false })?.isDirectory());
}

/** Follows a branch back to its last commit at or before `since`, in milliseconds. */
export async function readHistory(
  item: Item,
  branch: string | undefined,
  since: number,
): Promise<History> {
  const git = await import('isomorphic-git');
  const repository = {
    fs: { promises: fs },
    gitdir: path.join(String(item.location), '.git'),
    cache: {},
  };
  const commitAt = (oid: string): Promise<ReadCommitResult> =>
    git.readCommit({ ...repository, oid });

  const codeIn = async (oid: string): Promise<TreeEntry[]> => {
    const entries: TreeEntry[] = [{ oid, path: '', type: 'tree', mode: '' }];
    for (const folder of entries) {
      if (folder.type !== 'tree') {
        continue;
      }
      const { tree } = await git.readTree({ ...repository, oid: folder.oid });
      const kept = tree.filter((each) => !isClutter(each.path));
      entries.push(
        ...kept.map((each) => ({ ...each, path: path.posix.join(folder.path, each.path) })),
      );
      if (entries.length > MOST_ENTRIES) {
        throw new Refusal(`A commit holds more than ${MOST_ENTRIES} files.`);
      }
    }
    return entries.filter(
      (each) => each.type === 'blob' && (isSource(each.path) || isZip(each.path)),
    );
  };
  const filesIn = async (oid: string): Promise<ListedFile[]> =>
    Promise.all(
      (await codeIn(oid)).map(async (entry) => {
        const bytes = Buffer.from((await git.readBlob({ ...repository, oid: entry.oid })).blob);
        const escapes = entry.mode === LINK_MODE ? 'link' : undefined;
        return { path: entry.path, size: bytes.length, escapes, read: async () => bytes };
      }),
    );
  const refuse = (error: Error): never => {
    throw new Refusal(`The clone's history cannot be read (${error.message})`);
  };

  const read = async (): Promise<History> => {
    const remote = await git.listBranches({ ...repository, remote: 'origin' });
    const tips = new Map<string, string>();
    for (const name of [
      ...(await git.listBranches(repository)),
      ...remote.filter((each) => each !== 'HEAD').map((each) => `origin/${each}`),
    ]) {
      tips.set(name, await git.resolveRef({ ...repository, ref: name }));
    }
    const tip =
      branch === undefined
        ? await git.resolveRef({ ...repository, ref: 'HEAD' })
        : (tips.get(branch) ??
          tips.get(`origin/${branch}`) ??
          (await git.expandOid({ ...repository, oid: branch })));

    const commits = [await commitAt(tip)];
    const gaps: string[] = [];
    const codeKey = async (oid: string): Promise<string> => JSON.stringify(await codeIn(oid));
    const isLater = ({ commit }: ReadCommitResult): boolean =>
      commit.committer.timestamp * 1000 > since;
    for (const each of commits) {
      const wanted = isLater(each) && commits.length < MOST_COMMITS ? each.commit.parent : [];
      const [first, ...merged] = await Promise.all(
        wanted.map((oid) => commitAt(oid).catch(() => null)),
      );
      if (first === null) {
        gaps.push('The clone lacks its earlier commits. Clone it without --depth.');
      } else if (first !== undefined) {
        commits.push(first);
      }
      for (const { oid } of merged.filter((one) => one !== null).filter((one) => !isLater(one))) {
        gaps.push(`Commit ${shortId(oid)} is from before the deadline, but was merged after it.`);
      }
    }

    const otherBranches: string[] = [];
    for (const [oid, [[name]]] of groupBy([...tips], ([, each]) => each)) {
      const isBehind =
        oid === tip ||
        (await git
          .isDescendent({ ...repository, oid: tip, ancestor: oid, depth: -1 })
          .catch(() => false));
      if (!isBehind && (await codeKey(oid)) !== (await codeKey(tip))) {
        otherBranches.push(name);
      }
    }
    const attempts = commits.reverse().map(({ oid, commit }) => ({
      label: `commit ${shortId(oid)}`,
      time: new Date(commit.committer.timestamp * 1000).toISOString(),
      files: () => filesIn(oid).catch(refuse),
    }));
    return { attempts, otherBranches, gaps };
  };
  return read().catch(refuse);
}

function shortId(oid: string): string {
  return oid.slice(0, SHORT_ID_LENGTH);
}

import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { EXPORTED_GRADER } from '../export/manifest';
import { parseJson, readBytes } from '../lab/files';
import { CASES_FOLDER, LAB_FILE, NPM, STAFF_COPY, STARTER_FOLDER } from '../lab/kit';
import { writeTree } from '../lab/output';
import { Seal, SEAL_FILE } from '../lab/staffCopy';
import { UsageError } from '../lab/UsageError';
import { isInside } from '../lab/whichLab';

/** Replaces all that the staff gave out by what a newer template holds. The work is left alone. */
export async function run(from: string, { into }: { into: string }): Promise<number> {
  if (
    !existsSync(path.join(from, SEAL_FILE)) ||
    isInside(path.resolve(into, EXPORTED_GRADER), path.resolve(from))
  ) {
    throw new UsageError(
      `${from} is not a template that labkit exported. Name the unpacked folder.`,
    );
  }
  const entryIn = (folder: string): unknown =>
    (parseJson(path.join(folder, LAB_FILE)) as { entry: string }).entry;
  if (
    !existsSync(path.join(into, EXPORTED_GRADER, 'cli', 'main.js')) ||
    entryIn(into) !== entryIn(path.join(from, STAFF_COPY))
  ) {
    throw new UsageError(`${path.resolve(into)} is not a student's copy of the same lab.`);
  }

  // Everything is read first, so that a template that is not whole changes nothing.
  const { handedOut } = parseJson(path.join(from, SEAL_FILE)) as Seal;
  const isWork = (file: string): boolean =>
    file.startsWith(`${STARTER_FOLDER}/`) ||
    !isInside(path.resolve(into), path.resolve(into, file));
  const tree = new Map(
    [...handedOut, SEAL_FILE]
      .filter((file) => !isWork(file))
      .map((file) => [file, readBytes(path.join(from, file))]),
  );
  const isWithdrawnCase = (file: string): boolean =>
    file.startsWith(`${STAFF_COPY}/${CASES_FOLDER}/`);
  const stale = [EXPORTED_GRADER, STAFF_COPY]
    .flatMap((folder) => filesBelow(into, folder))
    .filter((file) => !tree.has(file));

  writeTree(into, tree);
  for (const file of [
    ...stale,
    ...stale.filter(isWithdrawnCase).map((each) => each.slice(STAFF_COPY.length + 1)),
  ]) {
    rmSync(path.join(into, file), { force: true });
  }
  console.log(
    `Updated everything but ${STARTER_FOLDER}. Now run ${NPM} ci in ${path.resolve(into)}.`,
  );
  return 0;
}

function filesBelow(root: string, folder: string): string[] {
  const names = existsSync(path.join(root, folder))
    ? readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' })
    : [];
  return names
    .map((name) => `${folder}/${name.replaceAll(path.sep, '/')}`)
    .filter((file) => statSync(path.join(root, file)).isFile());
}

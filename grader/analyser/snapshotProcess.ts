/** Builds the snapshot that its argument names, and clears old ones away. */
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { holdLock } from '../process/lock';
import { SNAPSHOT_FLAGS } from './snapshot';

/** Each takes about 60 MB, and a student may have a few labs open. */
const MOST_KEPT = 3;
const MOST_MILLISECONDS = 120_000;

const file = process.argv[2];
const folder = path.dirname(file);
// If another process is building one, this ends here.
holdLock(path.join(folder, 'building.lock'));

if (!existsSync(file)) {
  const unfinished = path.join(folder, 'unfinished');
  const script = path.join(__dirname, 'snapshotScript.js');
  execFileSync(
    process.execPath,
    [...SNAPSHOT_FLAGS, '--snapshot-blob', unfinished, '--build-snapshot', script],
    { env: {}, timeout: MOST_MILLISECONDS, windowsHide: true },
  );
  renameSync(unfinished, file);
}
readdirSync(folder)
  .filter((name) => name.endsWith('.snapshot'))
  .map((name) => path.join(folder, name))
  .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)
  .slice(MOST_KEPT)
  .forEach((old) => rmSync(old, { force: true }));

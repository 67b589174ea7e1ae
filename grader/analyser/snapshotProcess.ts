/** Builds the snapshot that its argument names, and clears old ones away. */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { stopChild } from '../process/children';
import { holdLock } from '../process/lock';
import { SNAPSHOT_FLAGS, startAnalyser } from './snapshot';

/** Each takes about 60 MB, and a student may have a few labs open. */
const MOST_KEPT = 3;
const MOST_MILLISECONDS = 120_000;

async function build(file: string): Promise<void> {
  const unfinished = path.join(path.dirname(file), 'unfinished');
  const script = path.join(__dirname, 'snapshotScript.js');
  execFileSync(
    process.execPath,
    [...SNAPSHOT_FLAGS, '--snapshot-blob', unfinished, '--build-snapshot', script],
    { env: {}, timeout: MOST_MILLISECONDS, windowsHide: true },
  );
  // An analyser whose meter does not speak could not be held to its time limit.
  const trial = startAnalyser(unfinished);
  await once(trial.stdout!, 'data');
  stopChild(trial);
  await once(trial, 'close');
  renameSync(unfinished, file);
}

function removeOldSnapshots(folder: string): void {
  readdirSync(folder)
    .filter((name) => name.endsWith('.snapshot'))
    .map((name) => path.join(folder, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)
    .slice(MOST_KEPT)
    .forEach((old) => rmSync(old, { force: true }));
}

const wanted = process.argv[2];
// If another process is building one, this ends here.
holdLock(path.join(path.dirname(wanted), 'building.lock'));
// A build that fails would fail again, so it leaves this behind.
const tried = `${wanted}.tried`;
if (!existsSync(wanted) && !existsSync(tried)) {
  writeFileSync(tried, '');
  void build(wanted).then(() => {
    rmSync(tried);
    removeOldSnapshots(path.dirname(wanted));
  });
}

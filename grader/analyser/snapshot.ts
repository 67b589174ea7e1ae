/**
 * A V8 start-up snapshot of an analyser that has checked one program. It saves loading TypeScript
 * and ESLint and parsing the type libraries, which is most of a cold check.
 */
import { ChildProcess, spawn } from 'node:child_process';
import { statSync } from 'node:fs';
import path from 'node:path';
import { cacheFile } from '../lab/cache';
import { digest, graderDigest } from '../lab/digest';
import { installedVersionOf, KIT_ROOT, PINNED_VERSIONS } from '../lab/kit';
import { startChild } from '../process/children';
import { COLLECT_LESS_OFTEN, OPTIMISE_LATER } from '../process/tuning';

/** Three times what honest work needs, and still within the 768 MB of a Gradescope run. */
export const HEAP_MEGABYTES = 400;

const ANALYSER_FLAGS = [
  `--max-old-space-size=${HEAP_MEGABYTES}`,
  // A small heap is collected whole every few programs, type libraries and all.
  `--initial-old-space-size=${HEAP_MEGABYTES * 0.75}`,
  '--no-warnings',
  ...OPTIMISE_LATER,
  ...COLLECT_LESS_OFTEN,
];

/** A snapshot loads only under the flags that it was made with. */
export const SNAPSHOT_FLAGS = [
  ...ANALYSER_FLAGS,
  // Node 20 crashes when it saves a regular expression that is compiled to machine code.
  '--regexp-interpret-all',
  '--verify-snapshot-checksum',
];

export function startAnalyser(snapshot: string | undefined): ChildProcess {
  const args =
    snapshot === undefined
      ? [...ANALYSER_FLAGS, path.join(__dirname, 'analyserProcess.js')]
      : [...SNAPSHOT_FLAGS, '--snapshot-blob', snapshot];
  return startChild([process.execPath, ...args], ['ignore', 'pipe', 'pipe', 'ipc']);
}

/** Its name holds all that it depends on, so a stale one is never found. */
export function snapshotFile(): string | undefined {
  try {
    const { size, mtimeMs } = statSync(process.execPath);
    const node = [process.execPath, process.version, size, mtimeMs];
    const packages = Object.keys(PINNED_VERSIONS).map(installedVersionOf);
    const key = JSON.stringify([node, KIT_ROOT, graderDigest(), packages]);
    return cacheFile(`analyser-${digest(key).slice(0, 16)}.snapshot`);
  } catch {
    return undefined;
  }
}

/** Takes some seconds, which no one waits for. A machine that is thrown away has no use for it. */
export function buildSnapshotLater(file: string): void {
  if (!process.env.CI) {
    spawn(process.execPath, [path.join(__dirname, 'snapshotProcess.js'), file], {
      cwd: path.dirname(file),
      stdio: 'ignore',
      detached: true,
      windowsHide: true,
    })
      .on('error', () => undefined)
      .unref();
  }
}

import { spawnSync, SpawnSyncOptions } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const ROOT = path.resolve(__dirname, '..');
export const CLI = path.join(ROOT, 'dist', 'cli', 'main.js');
export const TS_NODE = require.resolve('ts-node/dist/bin.js');

const SCRATCH = mkdtempSync(path.join(tmpdir(), 'labkit-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

export function newFolder(): string {
  return mkdtempSync(path.join(SCRATCH, 'f'));
}

/** Runs Node. Exit code 1 is a mark below full; more than that spoils the measurement. */
export function node(args: string[], options: SpawnSyncOptions = {}, worstCode = 1): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, ...options });
  if (status === null || status > worstCode) {
    throw new Error(`node ${args.join(' ')} ended with ${status}: ${stdout}${stderr}`);
  }
  return String(stdout);
}

export function seconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

export function medianSeconds(runs: number, work: () => unknown): number {
  return median(Array.from({ length: runs }, () => seconds(work)));
}

/** Prints one row of a Markdown table. */
export function row(...cells: (string | number)[]): void {
  const shown = cells.map((cell) => (typeof cell === 'number' ? +cell.toPrecision(3) : cell));
  console.log(`| ${shown.join(' | ')} |`);
}

export function header(...cells: string[]): void {
  console.log();
  row(...cells);
  row(...cells.map(() => '---'));
}

/** As the first run on a machine does, but waiting until it is done. */
export function buildSnapshot(): void {
  const analyser = path.join(ROOT, 'dist', 'analyser');
  const file = require(path.join(analyser, 'snapshot')).snapshotFile();
  node([path.join(analyser, 'snapshotProcess.js'), file], {}, 0);
}

import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { UsageError } from '../lab/UsageError';

/**
 * Holds a lock file until this process ends. One that a killed run left on this machine is taken
 * over.
 */
export function holdLock(file: string): void {
  try {
    writeFileSync(file, `${process.pid} ${hostname()}`, { flag: 'wx' });
    process.on('exit', () => rmSync(file, { force: true }));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') {
      throw error;
    }
    const [pid, host] = readFileSync(file, 'utf8').split(' ');
    if (host !== hostname() || isAlive(Number(pid))) {
      throw new UsageError(
        `Another run is using this folder (process ${pid} on ${host}). Wait for it or, if it ` +
          `is over, delete ${file}.`,
      );
    }
    rmSync(file, { force: true });
    holdLock(file);
  }
}

function isAlive(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

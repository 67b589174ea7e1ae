import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { UsageError } from '../lab/UsageError';

const MILLISECONDS_TO_WRITE = 1000;

/**
 * Holds a lock file until the returned function is called, or this process ends. One that a killed
 * run left on this machine is taken over.
 */
export function holdLock(file: string, holder = 'Another run is using this folder'): () => void {
  try {
    writeFileSync(file, `${process.pid} ${hostname()}`, { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') {
      throw error;
    }
    // A kill between making the file and writing it leaves it empty.
    const [pid, host] = readFileSync(file, 'utf8').split(' ');
    const isAbandoned =
      pid === ''
        ? Date.now() - statSync(file).mtimeMs > MILLISECONDS_TO_WRITE
        : host === hostname() && !isAlive(Number(pid));
    if (!isAbandoned) {
      throw new UsageError(
        `${holder} (process ${pid} on ${host}). Wait for it or, if it is over, delete ${file}.`,
      );
    }
    rmSync(file, { force: true });
    return holdLock(file, holder);
  }
  const release = (): void => {
    process.off('exit', release);
    rmSync(file, { force: true });
  };
  process.on('exit', release);
  return release;
}

function isAlive(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

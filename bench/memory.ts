import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { ROOT } from './measure';

const SAMPLE_MILLISECONDS = 50;

/** Runs Node, and gives its time and the peak memory of all its processes (on Linux; else 0). */
export async function timeAndMemory(
  args: string[],
  stdout: 'ignore' | number = 'ignore',
): Promise<{ seconds: number; megabytes: number }> {
  const start = performance.now();
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio: ['ignore', stdout, 'inherit'] });
  let megabytes = 0;
  const timer = setInterval(() => {
    megabytes = Math.max(megabytes, megabytesOf(child.pid!));
  }, SAMPLE_MILLISECONDS);
  const [code] = await once(child, 'exit');
  clearInterval(timer);
  if (code === null || code > 1) {
    throw new Error(`node ${args.join(' ')} ended with ${code}.`);
  }
  return { seconds: (performance.now() - start) / 1000, megabytes };
}

/** Proportional set size, which counts the pages that processes share only once. */
function megabytesOf(pid: number | string): number {
  try {
    const own = Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1]);
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return [...children].reduce((sum, child) => sum + megabytesOf(child), own / 1024);
  } catch {
    // The process has ended, or this is not Linux.
    return 0;
  }
}

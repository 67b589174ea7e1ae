import { ChildProcess, spawn, StdioOptions } from 'node:child_process';

const IS_WINDOWS = process.platform === 'win32';
const running = new Set<ChildProcess>();

process.on('exit', () => running.forEach(stopChild));

/** Starts a process that sees none of our environment and does not outlive us. */
export function startChild(
  [program, ...args]: readonly string[],
  stdio: StdioOptions,
): ChildProcess {
  const child = spawn(program, args, {
    stdio,
    env: {},
    serialization: 'advanced',
    windowsHide: true,
    // A group of its own lets us stop a wrapper together with what it started, and keeps Ctrl-C
    // from looking like a crash. On Windows it is the attached children that end with us.
    detached: !IS_WINDOWS,
  });
  running.add(child);
  // An error also closes the process, and is reported then.
  return child.on('exit', () => running.delete(child)).on('error', () => undefined);
}

export function isRunning(child: ChildProcess): boolean {
  return child.pid !== undefined && running.has(child);
}

export function stopChild(child: ChildProcess): void {
  if (!isRunning(child)) {
    return;
  }
  try {
    process.kill(IS_WINDOWS ? child.pid! : -child.pid!, 'SIGKILL');
  } catch {
    // It has ended by itself in the meantime.
  }
}

import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';

export interface Usage {
  /** Since the process began. Unlike time on the clock, this does not grow on a busy machine. */
  readonly processorSeconds: number;
  readonly memoryBytes: number;
}

type StopWatching = () => void;

/** Where there is no /proc, a process has to measure itself. */
export const CAN_MEASURE_OTHERS = process.platform === 'linux' && existsSync('/proc/self/stat');

const SAMPLE_MILLISECONDS = 40;

/** Linux counts processor time for programs in hundredths of a second, whatever its own clock. */
const TICKS_PER_SECOND = 100;

export function watchThroughProc(
  pid: () => number,
  onSample: (usage: Usage) => void,
): StopWatching {
  const timer = setInterval(() => {
    const usage = measure(pid);
    if (usage !== null) {
      onSample(usage);
    }
  }, SAMPLE_MILLISECONDS);
  return () => clearInterval(timer);
}

/** Hears a process that runs a meter, on its standard output, for as long as it lives. */
export function listenToMeter(output: Readable, onSample: (usage: Usage) => void): void {
  createInterface(output).on('line', (line) => {
    const [processorSeconds, memoryBytes] = line.split(' ').map(Number);
    onSample({ processorSeconds, memoryBytes });
  });
}

function measure(pid: () => number): Usage | null {
  try {
    const [stat, status] = ['stat', 'status'].map((file) =>
      readFileSync(`/proc/${pid()}/${file}`, 'utf8'),
    );
    const [user, system] = stat.slice(stat.lastIndexOf(')')).split(' ').slice(12).map(Number);
    const kilobytes = Number(/VmRSS:\s*(\d+)/.exec(status)![1]);
    return { processorSeconds: (user + system) / TICKS_PER_SECOND, memoryBytes: kilobytes * 1024 };
  } catch {
    // The process has not begun, or has ended.
    return null;
  }
}

export interface Usage {
  /** Since the process began. Unlike time on the clock, this does not grow on a busy machine. */
  readonly processorSeconds: number;
  readonly memoryBytes: number;
}

/** Honest cases end before the first sample, so they cost nothing to watch. */
const FIRST_SAMPLE_MILLISECONDS = 100;

/** On Windows each sample starts PowerShell. */
const SAMPLE_MILLISECONDS = process.platform === 'win32' ? 500 : 40;

/** Null if the process has ended or cannot be measured. */
async function measure(pid: () => number): Promise<Usage | null> {
  const { default: pidusage } = await import('pidusage');
  try {
    const { ctime, memory } = await pidusage(pid(), { maxage: 1000 });
    return { processorSeconds: ctime / 1000, memoryBytes: memory };
  } catch {
    return null;
  }
}

/** Samples a process until the returned function is called. */
export function watchUsage(
  pid: () => number,
  onSample: (usage: Usage) => void,
  delay = FIRST_SAMPLE_MILLISECONDS,
): () => void {
  let watching = true;
  let timer = setTimeout(
    async function sample() {
      const usage = await measure(pid);
      if (watching) {
        timer = setTimeout(sample, SAMPLE_MILLISECONDS);
        if (usage !== null) {
          onSample(usage);
        }
      }
    },
    Math.max(delay, SAMPLE_MILLISECONDS),
  );
  return () => {
    watching = false;
    clearTimeout(timer);
  };
}

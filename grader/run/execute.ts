import { ChildProcess } from 'node:child_process';
import { Readable } from 'node:stream';
import { Limits } from '../lab/lab';
import { startChild, stopChild } from '../process/children';
import { TimeLimit } from '../process/TimeLimit';
import { CAN_MEASURE_OTHERS, listenToMeter, Usage, watchThroughProc } from '../process/usage';
import { Execution, executionsIn } from './executions';
import { Batch, Job, Limit, NOTICE_CHANNEL, RECORD_CHANNEL } from './guest/protocol';
import { guestCommand, guestPid, Isolation } from './isolation';

/** A run that lasts this many time limits, without using one up, is cut off. */
const MOST_LIMITS_ON_THE_CLOCK = 60;

/** JSON spells a control character in six bytes, and a run has two streams. */
const NOTICE_BYTES_PER_OUTPUT_BYTE = 14;

const STANDARD_ERROR = 2;

/** A confined process that waits for its one job. */
export function startGuest(isolation: Isolation, limits: Limits): ChildProcess {
  return startChild(guestCommand(isolation, limits), [
    'pipe',
    CAN_MEASURE_OTHERS ? 'ignore' : 'pipe',
    'pipe',
    'pipe',
    'pipe',
  ]);
}

/**
 * Runs a program in one confined process, on the first input and on as many more as it gets to.
 * Rejects only if Node does not start.
 */
export function execute(
  batches: readonly Batch[],
  isolation: Isolation,
  limits: Limits,
  child = startGuest(isolation, limits),
): Promise<Execution[]> {
  const job: Job = {
    // Nothing but the input itself, and so no case's name or answer.
    batches: batches.map(({ program, inputs }) => ({
      program,
      inputs: inputs.map(({ input, asFile }) => ({ input, asFile })),
    })),
    seconds: limits.caseSeconds,
    memoryBytes: limits.memoryMegabytes * 2 ** 20,
    outputBytes: limits.outputKilobytes * 1024,
    needsMeter: !CAN_MEASURE_OTHERS,
  };

  const plainRuns = batches[0].program.recorder ? 0 : batches[0].inputs.length;

  return new Promise((resolve, reject) => {
    child.on('error', reject);

    let stoppedAt: Limit | null = null;
    const stopAt = (limit: Limit): void => {
      stoppedAt ??= limit;
      stopChild(child);
    };

    const mostBytes = job.outputBytes * NOTICE_BYTES_PER_OUTPUT_BYTE;
    const [nodeErrors, notices] = [STANDARD_ERROR, NOTICE_CHANNEL].map((fd) =>
      collect(child.stdio[fd] as Readable, mostBytes, () => stopAt('output')),
    );
    // The recorder has a limit of its own.
    const record = collect(child.stdio[RECORD_CHANNEL] as Readable, Infinity, () => undefined);

    const handlers = { usedUp: () => stopAt('time'), starved: () => stopChild(child) };
    const limit = new TimeLimit(limits.caseSeconds, MOST_LIMITS_ON_THE_CLOCK, handlers, 0);
    const checkUsage = (usage: Usage): void =>
      usage.memoryBytes > job.memoryBytes ? stopAt('memory') : limit.check(usage);
    const stopWatching = job.needsMeter
      ? void listenToMeter(child.stdout!, checkUsage)
      : watchThroughProc(() => guestPid(isolation, child.pid!), checkUsage);

    child.on('close', (exitCode, signal) => {
      stopWatching?.();
      limit.lift();
      const ending = { exitCode, signal, stoppedAt, nodeErrors: nodeErrors().toString() };
      const outcome = executionsIn(notices().toString(), record(), ending, plainRuns);
      return outcome instanceof Error ? reject(outcome) : resolve(outcome);
    });

    // If the guest ends before it has read its job, 'close' says why.
    child.stdin!.on('error', () => undefined).end(JSON.stringify(job));
  });
}

function collect(stream: Readable, mostBytes: number, onOverflow: () => void): () => Buffer {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream.on('data', (chunk: Buffer) => {
    if (bytes <= mostBytes) {
      chunks.push(chunk);
    }
    bytes += chunk.length;
    if (bytes > mostBytes) {
      onOverflow();
    }
  });
  return () => Buffer.concat(chunks);
}

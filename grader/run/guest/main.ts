/** The process in which one submission runs one case. */
import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { createBuiltIns } from './builtIns';
import { InputCursor } from './InputCursor';
import { lockDown } from './lockDown';
import { runMain, showOnlyOwnFrames } from './modules';
import { GUEST_FOLDER, INPUT_FILE, Job, notify } from './protocol';
import { replaceStandardStreams } from './streams';

const IDLE_CHECK_MILLISECONDS = 100;

const job: Job = JSON.parse(readFileSync(0, 'utf8'));
const input = Buffer.from(job.input);
const stdin = new InputCursor(job.asFile ? Buffer.alloc(0) : input);
const builtIn = createBuiltIns(stdin, job.asFile ? input : null);

// The grader counts processor time. A program that only waits uses none, so that is counted here.
setInterval(() => {
  if (performance.nodeTiming.idleTime > job.seconds * 1000) {
    notify({ kind: 'idle' });
    process.exit(1);
  }
}, IDLE_CHECK_MILLISECONDS).unref();

process.on('uncaughtExceptionMonitor', (error: unknown) => {
  const text = error instanceof Error ? String(error.stack) : `Uncaught ${inspect(error)}`;
  notify({ kind: 'threw', text });
});

// The grader samples memory. This catches a program that ends between two samples.
process.on('exit', () => {
  const { rss, arrayBuffers } = process.memoryUsage();
  notify({ kind: Math.max(rss, arrayBuffers) > job.memoryBytes ? 'out-of-memory' : 'exiting' });
});

replaceStandardStreams(stdin);
showOnlyOwnFrames(job.modules);
lockDown(['node', `${GUEST_FOLDER}/${job.entry}`, ...(job.asFile ? [INPUT_FILE] : [])]);
notify({ kind: 'started' });
runMain(job.entry, job.modules, builtIn);

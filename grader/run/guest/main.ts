/**
 * The process in which one submission runs. It takes its inputs one after another, each with fresh
 * modules and streams, for as long as each run ends by having nothing left to do.
 */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { inspect } from 'node:util';
import { createBuiltIns } from './builtIns';
import { notify } from './channel';
import { Disk, INPUT_FILE, PROGRAM_FOLDER } from './Disk';
import { onEnding } from './endings';
import { FileOperations } from './FileOperations';
import { InputCursor } from './InputCursor';
import { clearLastMatch, isAnythingLeft, watch, watchEverything } from './leftovers';
import { lockDown, resetProcess } from './lockDown';
import { prepareModules, showOnlyOwnFrames } from './modules';
import { Output } from './Output';
import { Job, Limit } from './protocol';
import type { Recorder } from './recorder';
import { replaceStandardStreams } from './streams';

const IDLE_CHECK_MILLISECONDS = 100;

const job: Job = JSON.parse(readFileSync(0, 'utf8'));
const { program } = job;
const isShared = job.inputs.length > 1;
const { cpuUsage, memoryUsage } = process;
const { nodeTiming } = performance;
const recorder: Recorder | undefined =
  program.recorder === undefined
    ? undefined
    : require('./recorder').startRecorder(() => stopAt('steps'));
const runProgram = prepareModules(program, recorder?.enter);

let runs = 0;
let stdout: Output;
let stderr: Output;

function stopAt(limit: Limit): never {
  notify('exceeded', limit);
  return endNow(1);
}

function describe(error: unknown): unknown {
  try {
    return error instanceof Error ? String(error.stack) : `Uncaught ${inspect(error)}`;
  } catch {
    return 'An uncaught exception that cannot be shown';
  }
}

function startRun(): void {
  const { input, asFile } = job.inputs[runs++];
  const checkSize = (_text: string, bytes: number): unknown =>
    bytes > job.outputBytes && stopAt('output');
  stderr = new Output(checkSize);
  stdout = new Output((text, bytes) => checkSize(text, bytes) || recorder?.print(text));

  const [piped, inFile] = asFile
    ? [Buffer.alloc(0), Buffer.from(input)]
    : [Buffer.from(input), null];
  const stdin = new InputCursor(piped);
  const files = new FileOperations(new Disk(program, piped, inFile), stdin, [stdout, stderr]);
  replaceStandardStreams(stdin, stdout, stderr);
  resetProcess(['node', path.join(PROGRAM_FOLDER, program.entry), ...(asFile ? [INPUT_FILE] : [])]);
  const builtIn = createBuiltIns(files, isShared ? watch : (module) => module);
  clearLastMatch();
  runProgram(builtIn);
}

function reportRun(): void {
  // The grader samples memory. This catches a run that ends between two samples.
  const { rss, arrayBuffers } = memoryUsage();
  if (rss > job.memoryBytes || arrayBuffers > job.memoryBytes) {
    stopAt('memory');
  }
  notify('stdout', stdout.all());
  notify('stderr', stderr.all());
  recorder?.finishRun();
}

// The grader counts processor time. A program that only waits uses none, so that is counted here.
setInterval(
  () => nodeTiming.idleTime > job.seconds * 1000 && stopAt('idle'),
  IDLE_CHECK_MILLISECONDS,
).unref();

const later = setImmediate;
const endNow = onEnding({
  threw: (error) => notify('threw', describe(error)),
  idle() {
    if (runs < job.inputs.length) {
      reportRun();
      notify('finished');
      later(startRun);
    }
  },
  exiting() {
    notify('exiting');
    reportRun();
    // Near the time limit, a run might have passed only because earlier ones had warmed Node up.
    const { user, system } = cpuUsage();
    if (runs > 1 && (user + system) / 1e6 < job.seconds / 2 && !isAnythingLeft()) {
      notify('clean');
    }
  },
});

if (job.needsMeter) {
  require('./meter').startMeter();
}
showOnlyOwnFrames(program.modules);
lockDown();
if (isShared) {
  // So that its `execPath` and the like are as every run leaves them.
  resetProcess(['node']);
  watchEverything();
}
notify('started');
startRun();

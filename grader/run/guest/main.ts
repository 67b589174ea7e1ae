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
import { createRecorder, Recorder } from './recorder';
import { replaceStandardStreams } from './streams';

const IDLE_CHECK_MILLISECONDS = 100;

const job: Job = JSON.parse(readFileSync(0, 'utf8'));
const { cpuUsage, memoryUsage } = process;
const { nodeTiming } = performance;

const runs = job.batches.flatMap(({ program, inputs }) => {
  const recorder = program.recorder ? createRecorder(() => stopAt('steps')) : undefined;
  const start = prepareModules(program, recorder?.enter);
  return inputs.map((input) => ({ ...input, program, recorder, start }));
});
const IS_WATCHED = runs.length > 1 && runs[0].recorder === undefined;

let started = 0;
let recorder: Recorder | undefined;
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
  const run = runs[started++];
  const { input, asFile, program } = run;
  if (run.recorder !== recorder) {
    recorder = run.recorder;
    recorder!.begin();
  }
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
  const builtIn = createBuiltIns(files, IS_WATCHED ? watch : (module) => module);
  clearLastMatch();
  run.start(builtIn);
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

/** Tells the grader that the runs so far owe nothing to one another, if that is so. */
function vouch(): boolean {
  // Near the time limit, a run might pass only because earlier ones have warmed Node up.
  const { user, system } = cpuUsage();
  const isClean = (user + system) / 1e6 < job.seconds / 2 && !isAnythingLeft();
  if (isClean) {
    notify('clean');
  }
  return isClean;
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
    // The recorder changes built-ins itself, so the check has to come before it begins.
    if (started < runs.length && (runs[started].recorder === recorder || vouch())) {
      reportRun();
      notify('finished');
      later(startRun);
    }
  },
  exiting() {
    notify('exiting');
    reportRun();
    if (started > 1 && recorder === undefined) {
      vouch();
    }
  },
});

if (job.needsMeter) {
  require('./meter').startMeter();
}
showOnlyOwnFrames(runs[0].program.modules);
lockDown();
if (IS_WATCHED) {
  // So that `process.execPath` and the like are already as each run finds them.
  resetProcess(['node']);
  watchEverything();
}
notify('started');
startRun();

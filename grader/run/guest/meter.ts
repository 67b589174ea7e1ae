/**
 * A thread that tells the grader how much time and memory this process has used, however busy the
 * main thread is. It ends the process once the grader is no longer there to hear.
 */
import { EventEmitter } from 'node:events';
import { writeSync } from 'node:fs';
import { isMainThread, Worker } from 'node:worker_threads';

const SAMPLE_MILLISECONDS = 40;
const STANDARD_OUTPUT = 1;

export function startMeter(): void {
  // A program can replace EventEmitter's methods, and would then be handed the Worker as `this`.
  const ownMethods = Object.create(null, Object.getOwnPropertyDescriptors(EventEmitter.prototype));
  Object.setPrototypeOf(Worker.prototype, ownMethods);
  new Worker(__filename, { stdout: true, stderr: true }).unref();
}

/** It never returns to its event loop, so no message can make it do anything else. */
function reportForEver(): void {
  const neverWoken = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  for (;;) {
    const { user, system } = process.cpuUsage();
    try {
      writeSync(STANDARD_OUTPUT, `${(user + system) / 1e6} ${process.memoryUsage.rss()}\n`);
    } catch (error) {
      // A full pipe only means that the grader is slow to listen.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') {
        process.kill(process.pid, 'SIGKILL');
      }
    }
    Atomics.wait(neverWoken, 0, 0, SAMPLE_MILLISECONDS);
  }
}

if (!isMainThread) {
  reportForEver();
}

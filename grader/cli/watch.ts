import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import chokidar from 'chokidar';
import { isClutter, isSource, isZip } from '../submission/listing';

/** An editor saves in several steps, and "save all" touches several files. */
const SETTLE_MILLISECONDS = 25;

/** Runs the action now, and again after each save. A save during a run gets a run of its own. */
export async function watch(target: string, action: () => Promise<unknown>): Promise<never> {
  const watcher = chokidar.watch(target, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (file) => path.relative(target, file).split(path.sep).some(isClutter),
  });
  let isStale = true;
  watcher.on('all', (_event, file) => {
    isStale ||= isSource(file) || isZip(file);
  });
  await once(watcher as NodeJS.EventEmitter, 'ready');

  for (;;) {
    while (!isStale) {
      await once(watcher as NodeJS.EventEmitter, 'all');
    }
    await sleep(SETTLE_MILLISECONDS);
    isStale = false;
    await action();
    console.error('\nWatching for changes. Ctrl-C stops.');
  }
}

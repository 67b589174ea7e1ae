import { mkdirSync } from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';

/**
 * A file in the user's own cache folder, which lies apart from any submission. All that is kept
 * there can be done without, so its users carry on if it cannot be read or written.
 */
export function cacheFile(name: string): string {
  const folder = envPaths('labkit', { suffix: '' }).cache;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return path.join(folder, name);
}

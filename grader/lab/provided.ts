/**
 * Code that a lab hands out. Students import it and do not own it, so the staff's copy is what
 * runs.
 */
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { readText } from './files';
import { KIT_ROOT, REFERENCE_FOLDER } from './kit';

const PROVIDED_FOLDER = 'provided';
export const ENGINE_NAME = 'labkit/engine';
export const ENGINE_ENTRY = `${PROVIDED_FOLDER}/engine/index.ts`;

/** Each file's text, by its path in the lab's folder. An export holds the engine among them. */
export function loadProvided(folder: string, withEngine: boolean): Record<string, string> {
  const engine = path.join(KIT_ROOT, REFERENCE_FOLDER, 'engine');
  return Object.fromEntries([
    ...(withEngine ? sourcesIn(engine, path.posix.dirname(ENGINE_ENTRY)) : []),
    ...sourcesIn(path.join(folder, PROVIDED_FOLDER), PROVIDED_FOLDER),
  ]);
}

/** For a path from the submission's folder, which lies beside the provided one. */
export function isProvided(file: string): boolean {
  return file.startsWith('../');
}

function sourcesIn(folder: string, prefix: string): [string, string][] {
  const files = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];
  return files
    .filter((file) => file.endsWith('.ts'))
    .sort()
    .map((file) => [
      `${prefix}/${file.replaceAll(path.sep, '/')}`,
      readText(path.join(folder, file)),
    ]);
}

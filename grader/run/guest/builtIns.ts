import { FileOperations } from './FileOperations';
import { createFileSystem } from './fileSystem';
import { standIn } from './forbidden';

/** Modules that only compute. */
const WHOLE_MODULES = [
  'assert',
  'assert/strict',
  'buffer',
  'console',
  'events',
  'path',
  'path/posix',
  'path/win32',
  'process',
  'readline',
  'readline/promises',
  'stream',
  'stream/consumers',
  'stream/promises',
  'string_decoder',
  'timers',
  'timers/promises',
  'url',
  'util',
  'util/types',
];

/**
 * Returns the `require` for Node's own modules. What is not listed here is never even loaded.
 *
 * A program can replace any method of Set, Array or String. So the table is built before it runs,
 * has no prototype, and a module that is allowed only in part is never passed to any function.
 */
export function createBuiltIns(
  files: FileOperations,
  onLoad: (module: unknown) => unknown,
): (specifier: string) => unknown {
  const { fs, promises } = createFileSystem(files);
  const loaders: Record<string, (() => unknown) | undefined> = Object.setPrototypeOf(
    {
      ...Object.fromEntries(
        WHOLE_MODULES.map((name) => [name, () => onLoad(require(`node:${name}`))]),
      ),
      'fs': () => fs,
      'fs/promises': () => promises,
      'tty': () => standIn('tty', { isatty: () => false }),
      'os': () => standIn('os', { EOL: '\n', platform: () => process.platform }),
      'perf_hooks': () => standIn('perf_hooks', { performance }),
      'crypto': () => {
        const { createHash, randomBytes, randomInt, randomUUID } = require('node:crypto');
        return standIn('crypto', {
          createHash: onLoad(createHash),
          randomBytes: onLoad(randomBytes),
          randomInt: onLoad(randomInt),
          randomUUID: onLoad(randomUUID),
        });
      },
    },
    null,
  );

  return (specifier) => {
    const name = specifier.replace(/^node:/, '');
    return (loaders[name] ?? (() => standIn(name)))();
  };
}

import path from 'node:path';

/** Where a submission seems to lie while it is checked. Nothing is read from there. */
export const VIRTUAL_ROOT = path.resolve('/lab/submission').replaceAll('\\', '/');

export function virtualPath(file: string): string {
  return path.posix.join(VIRTUAL_ROOT, file);
}

export function relativePath(fileName: string): string {
  return fileName.slice(VIRTUAL_ROOT.length + 1);
}

/** A file in a folder or an archive. Nothing is read until it is asked for. */
export interface ListedFile {
  /** Relative, with forward slashes. */
  readonly path: string;
  readonly size: number;

  /** A link that leaves the folder, or an archive entry that would be unpacked outside it. */
  readonly escapes?: 'link' | 'archive';
  read(): Promise<Buffer>;
}

/** Tools' folders and files, which are nobody's work. */
export function isClutter(name: string): boolean {
  // Moodle starts a folder's name with the student's, and "." stands in for a missing first name.
  const isHidden = /^\.(_|(?!\.?$| |.*_assignsubmission_))/.test(name);
  return isHidden || name === 'node_modules' || name === '__MACOSX';
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

export const ARCHIVE_EXTENSION =
  /\.(tar[-.\d]*\.\w+|zipx?|rar|7z|tar|t[gx]z|tbz2?|[gxl]z|bz2|zst|iso|dmg)$/i;

export function isSource(name: string): boolean {
  return name.endsWith('.ts');
}

/** The files below a folder, with paths that start from it. */
export function within<F extends { path: string }>(folder: string, files: readonly F[]): F[] {
  const prefix = folder === '.' ? '' : `${folder}/`;
  return files
    .filter((file) => file.path.startsWith(prefix))
    .map((file) => ({ ...file, path: file.path.slice(prefix.length) }));
}

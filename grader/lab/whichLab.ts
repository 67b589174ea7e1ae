import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { KIT_LAB, KIT_ROOT, LAB_FILE, REFERENCE_FOLDER, STAFF_COPY, STARTER_FOLDER } from './kit';
import { UsageError } from './UsageError';

/**
 * The lab whose folder a command is run in, if it is surely one of the staff's. Undefined means the
 * kit's own lab, which is never taken where another one lies so near that it could be meant.
 */
export function labAround(work?: string): string | undefined {
  const here = process.cwd();
  if (KIT_LAB !== KIT_ROOT) {
    return undefined;
  }
  if (isLab(here) && (work === undefined || isSurelyStaffs(here, path.resolve(work)))) {
    return here;
  }
  const children = readdirSync(here).map((name) => path.join(here, name));
  const near = [here, path.dirname(here), ...children].find(isLab);
  if (near !== undefined && near !== KIT_ROOT) {
    throw new UsageError(
      `Name the lab with --lab. If ${near} is your own lab, and no student's work, that is ` +
        `--lab ${path.relative(here, near) || '.'}`,
    );
  }
  return undefined;
}

export function isLab(folder: string): boolean {
  const has = (name: string): boolean => existsSync(path.join(folder, name));
  return has(LAB_FILE) && has(REFERENCE_FOLDER) && !has(STAFF_COPY);
}

/** A student's clone can look like a lab, with their work in it or in its starter folder. */
function isSurelyStaffs(lab: string, work: string): boolean {
  const [project] = KIT_ROOT.split(`${path.sep}node_modules${path.sep}`);
  const isBesideWork = isInside(work, lab) || isInside(path.join(lab, STARTER_FOLDER), work);
  return (
    lab === project ||
    work === path.join(lab, REFERENCE_FOLDER) ||
    (isInside(project, lab) && !isBesideWork)
  );
}

/** True for the folder itself too. */
export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

import { existsSync } from 'node:fs';
import path from 'node:path';
import { KIT_ROOT, LAB_FILE, REFERENCE_FOLDER, STAFF_COPY } from './kit';

/**
 * The lab whose folder a command is run in, if it is one of the staff's. A student's clone has a
 * lab.json too, so a command that reads students' work takes a lab only from the project that this
 * grader is installed in, and never one that lies in that work.
 */
export function labAround(work?: string): string | undefined {
  const here = process.cwd();
  const has = (name: string): boolean => existsSync(path.join(here, name));
  const [project] = KIT_ROOT.split(`${path.sep}node_modules${path.sep}`);
  const isTrusted =
    work === undefined || (isInside(project, here) && !isInside(path.resolve(work), here));
  return isTrusted && has(LAB_FILE) && has(REFERENCE_FOLDER) && !has(STAFF_COPY) ? here : undefined;
}

/** True for the folder itself too. */
export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

import { existsSync } from 'node:fs';
import path from 'node:path';
import { KIT_ROOT, LAB_FILE, REFERENCE_FOLDER, STAFF_COPY, STARTER_FOLDER } from './kit';
import { UsageError } from './UsageError';

/**
 * The lab whose folder a command is run in, if it is one of the staff's. A student's clone has a
 * lab.json too, so a command that reads students' work takes a lab only from the project that this
 * grader is installed in, never one that lies in that work, and asks if the work lies in the lab.
 */
export function labAround(work?: string): string | undefined {
  const here = process.cwd();
  const has = (name: string): boolean => existsSync(path.join(here, name));
  const [project] = KIT_ROOT.split(`${path.sep}node_modules${path.sep}`);
  if (!has(LAB_FILE) || !has(REFERENCE_FOLDER) || has(STAFF_COPY)) {
    return undefined;
  }
  if (work === undefined || path.resolve(work) === path.join(here, REFERENCE_FOLDER)) {
    return here;
  }
  if (!isInside(project, here) || isInside(path.resolve(work), here)) {
    return undefined;
  }
  if (here !== project && isInside(path.join(here, STARTER_FOLDER), path.resolve(work))) {
    throw new UsageError(
      `${work} lies beside a ${LAB_FILE} that could be its author's. Name the lab with --lab; ` +
        'if this folder is your own lab, that is --lab .',
    );
  }
  return here;
}

/** True for the folder itself too. */
export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

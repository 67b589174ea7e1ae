import { readdirSync } from 'node:fs';
import path from 'node:path';
import { filesIn, ROOT } from './files';

/** Model-labelled from the rubric alone: each program lies in a folder named after its level. */
export function corpus(folder = 'tests/corpus') {
  return readdirSync(path.join(ROOT, folder)).flatMap((level) =>
    readdirSync(path.join(ROOT, folder, level)).map((name) => ({
      name,
      level: Number(level.slice(-1)),
      files: filesIn(`${folder}/${level}/${name}`),
    })),
  );
}

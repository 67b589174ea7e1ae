import { existsSync } from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { folderWith, read } from './files';
import { labkit } from './labkit';

/** Returns a function that marks a class with this lab, or with whichever its folder remembers. */
export function markerFor(lab?) {
  return async (download, out = folderWith(), ...args) => {
    const run = await labkit([
      'class',
      download,
      '--out',
      out,
      ...(lab ? ['--lab', lab] : []),
      ...args,
    ]);
    const csv = existsSync(path.join(out, 'grades.csv')) ? read(out, 'grades.csv') : '';
    const rows = Papa.parse<any>(csv, { header: true, skipEmptyLines: true }).data;
    const scores = Object.fromEntries(rows.map(({ student, score }) => [student, score]));
    const rowOf = (name) => rows.find(({ student }) => student === name);
    return {
      ...run,
      out,
      csv,
      scores,
      rowOf,
      feedbackOf: (name) => read(out, rowOf(name).feedback),
    };
  };
}

/** What a class run found. Every output is made from this and the reviews, with no program run. */
import { existsSync } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import type { Comparison } from '../copies/findCopies';
import { readJson } from '../lab/files';
import { Lab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { Adjustment } from './adjustments';
import { History } from './history';
import { Marked } from './markAll';
import { Cells } from './regrades';
import { ShownFile } from './shownFiles';
import { Standing } from './Store';

export const RECORD_FILE = 'class.json';

export type Scheme = Pick<Lab, 'title' | 'entry' | 'points' | 'gates' | 'caseWeights'>;

export interface Student extends Marked {
  readonly section: string;

  /** Their rows of overrides.csv. */
  readonly overrides: readonly Adjustment[];
  readonly overridden: Standing['override'];
  readonly history: History;
  readonly cells?: Cells;
}

export interface Copies extends Comparison {
  /** The work from outside the class that is in some pair. */
  readonly known: readonly { readonly name: string; readonly files: readonly ShownFile[] }[];
}

export interface ClassRecord {
  readonly version: 1;
  readonly scheme: Scheme;
  readonly students: readonly Student[];

  /** By name, the hash of each of the staff's sheets as it was read. */
  readonly sheets: Readonly<Record<string, string>>;
  readonly strays: readonly string[];
  readonly copies: Copies;
  readonly groups: readonly (readonly [string, readonly string[]])[];

  /** Only if the run was given a gradebook, of which the folder then holds a copy. */
  readonly gradebook?: { readonly column?: string; readonly lastColumn?: string };
}

export function recordFileIn(folder: string): string {
  const file = path.join(folder, RECORD_FILE);
  if (!existsSync(file)) {
    throw new UsageError(
      `${folder} has no ${RECORD_FILE}. To make it, run labkit class with this folder as --out.`,
    );
  }
  return file;
}

export function loadRecord(folder: string): ClassRecord {
  const file = recordFileIn(folder);
  const schema = v.looseObject({ version: v.literal(1, 'this labkit reads version 1') });
  try {
    return readJson(file, schema) as unknown as ClassRecord;
  } catch (error) {
    throw new UsageError(
      `${(error as Error).message}\nAfter a conflict in git, keep either side of the file whole, ` +
        'and run labkit class again.',
    );
  }
}

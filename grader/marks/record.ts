/** What a class run found. Every output is made from this and the reviews, with no program run. */
import { existsSync } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import type { Pair } from '../copies/pair';
import { readJson } from '../lab/files';
import { Lab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { Adjustment } from './adjustments';
import { Marked } from './markAll';
import { ShownFile } from './shownFiles';
import { Standing } from './Store';

export const RECORD_FILE = 'class.json';
export const OVERRIDES_FILE = 'overrides.csv';

export type Scheme = Pick<Lab, 'title' | 'entry' | 'points' | 'gates' | 'caseWeights'>;

export interface Student extends Marked {
  readonly section: string;

  /** Their rows of overrides.csv. */
  readonly overrides: readonly Adjustment[];
  readonly overridden: Standing['override'];
}

export interface Copies {
  readonly pairs: readonly Pair[];

  /** The work from outside the class that is in some pair. */
  readonly known: readonly { readonly name: string; readonly files: readonly ShownFile[] }[];
}

export interface ClassRecord {
  readonly version: 1;
  readonly scheme: Scheme;
  readonly students: readonly Student[];

  /** The hash of overrides.csv as it was read. */
  readonly overridesHash: string;
  readonly strays: readonly string[];
  readonly copies: Copies;
  readonly groups: readonly (readonly [string, readonly string[]])[];

  /** Only if the run was given a gradebook, of which the folder then holds a copy. */
  readonly gradebook?: { readonly column: string | undefined };
}

export function loadRecord(folder: string): ClassRecord {
  const file = path.join(folder, RECORD_FILE);
  if (!existsSync(file)) {
    throw new UsageError(
      `${folder} has no ${RECORD_FILE}. To make it, run labkit class with this folder as --out.`,
    );
  }
  const schema = v.looseObject({ version: v.literal(1, 'this labkit reads version 1') });
  return readJson(file, schema) as unknown as ClassRecord;
}

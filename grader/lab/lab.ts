import { existsSync } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { readJson } from './files';
import { KIT_LAB, KIT_ROOT, LAB_FILE, STYLE_FILE } from './kit';
import { migrate } from './migrate';
import { loadProvided } from './provided';
import { rubricSchema } from './rubric';
import { checkStaffCopy } from './staffCopy';
import { loadStyle, Style } from './style';

const wholeNumber = v.pipe(v.number(), v.integer(), v.minValue(0));
const positive = v.pipe(v.number(), v.gtValue(0));

const entryFile = v.pipe(
  v.string(),
  v.regex(/^[\w-]+\.ts$/, 'must be a file name such as Main.ts'),
);

export const settingsSchema = v.pipe(
  v.strictObject({
    $schema: v.optional(v.string()),
    version: v.literal(2, 'this labkit reads versions 1 and 2'),
    title: v.pipe(v.string(), v.nonEmpty()),
    entry: entryFile,
    handout: v.optional(v.string(), 'handout.md'),
    compare: v.optional(v.picklist(['last-line', 'whole-output']), 'last-line'),
    tolerance: v.optional(v.pipe(v.number(), v.minValue(0)), 0),
    answerFields: v.optional(v.array(v.string()), []),
    fileArgumentCases: v.optional(v.array(v.string()), []),
    caseWeights: v.optional(v.record(v.string(), v.pipe(positive, v.integer())), {}),
    generator: v.optional(v.string()),
    fairness: v.optional(v.string()),
    providesEngine: v.optional(v.boolean(), false),
    follows: v.optional(
      v.strictObject({
        lab: v.optional(v.string()),
        entry: entryFile,
        classesChanged: wholeNumber,
      }),
    ),
    points: v.strictObject({
      cases: wholeNumber,
      style: wholeNumber,
      design: v.pipe(
        v.array(wholeNumber),
        v.check(
          (points) => points.every((each, i) => each >= (points[i - 1] ?? 0)),
          'a higher level must not get fewer points',
        ),
      ),
    }),
    design: v.optional(rubricSchema, {}),
    gates: v.optional(
      v.strictObject({
        designLevel: v.optional(wholeNumber, 0),
        shareOfCases: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.5),
      }),
      {},
    ),
    late: v.optional(
      v.strictObject({
        percent: v.pipe(positive, v.maxValue(100)),
        minutes: positive,
        graceMinutes: v.optional(wholeNumber, 0),
        mostPercent: v.optional(v.pipe(positive, v.maxValue(100)), 100),
      }),
    ),
    limits: v.optional(
      v.strictObject({
        caseSeconds: v.optional(positive, 1),
        outputKilobytes: v.optional(positive, 1024),
        memoryMegabytes: v.optional(
          v.pipe(wholeNumber, v.minValue(128, 'Node itself needs at least 128')),
          256,
        ),
        sourceFiles: v.optional(positive, 100),
        sourceKilobytes: v.optional(positive, 100),
        checkSeconds: v.optional(positive, 15),
        archiveMegabytes: v.optional(positive, 100),
      }),
      {},
    ),
  }),
  v.forward(
    v.check(
      (lab) => lab.gates.designLevel <= lab.points.design.length,
      'is above the highest level in points.design',
    ),
    ['gates', 'designLevel'],
  ),
  v.forward(
    v.check(
      (lab) => lab.design.levels.length === lab.points.design.length,
      'must give points for each level in design.levels, and for no other',
    ),
    ['points', 'design'],
  ),
  v.forward(
    v.check(
      ({ points }) => points.cases + points.style + Math.max(0, ...points.design) > 0,
      'must add up to more than 0',
    ),
    ['points'],
  ),
);

export type Settings = v.InferOutput<typeof settingsSchema>;
export type Limits = Settings['limits'];
export type LatePolicy = NonNullable<Settings['late']>;

export interface Lab extends Settings {
  readonly folder: string;
  readonly style: Style;
  readonly provided: Readonly<Record<string, string>>;

  /** What every report should say of this copy of the lab. */
  readonly notes: readonly string[];
}

export function loadLab(given: string): Lab {
  const isStudents = path.resolve(given) === KIT_ROOT && KIT_LAB !== KIT_ROOT;
  const notes = isStudents ? checkStaffCopy() : [];
  const folder = isStudents ? KIT_LAB : given;
  const settings = readJson(path.join(folder, LAB_FILE), settingsSchema, migrate);
  const ownStyle = path.resolve(folder, STYLE_FILE);
  return {
    ...settings,
    folder: path.resolve(folder),
    notes,
    style: loadStyle(existsSync(ownStyle) ? ownStyle : path.join(KIT_LAB, STYLE_FILE)),
    provided: loadProvided(folder, settings.providesEngine && !isStudents),
  };
}

/** The class that holds `main`, which is named after the entry file. */
export function mainClassOf(entry: string): string {
  return path.basename(entry, '.ts');
}

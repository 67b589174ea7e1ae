import path from 'node:path';
import * as v from 'valibot';
import { readJson } from './files';
import { KIT_LAB, KIT_ROOT, LAB_FILE, STYLE_FILE } from './kit';
import { migrate } from './migrate';
import { rubricSchema } from './rubric';
import { checkStaffCopy } from './staffCopy';

const wholeNumber = v.pipe(v.number(), v.integer(), v.minValue(0));
const positive = v.pipe(v.number(), v.gtValue(0));

const settingsSchema = v.pipe(
  v.strictObject({
    version: v.literal(2, 'this labkit reads versions 1 and 2'),
    title: v.pipe(v.string(), v.nonEmpty()),
    entry: v.pipe(v.string(), v.regex(/^[\w-]+\.ts$/, 'must be a file name such as LabOneA.ts')),
    handout: v.string(),
    answerFields: v.optional(v.array(v.string()), []),
    fileArgumentCases: v.optional(v.array(v.string()), []),
    caseGenerator: v.optional(v.literal('arrival-times')),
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
    gates: v.strictObject({
      designLevel: wholeNumber,
      shareOfCases: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    }),
    late: v.optional(
      v.strictObject({
        percent: v.pipe(positive, v.maxValue(100)),
        minutes: positive,
        graceMinutes: v.optional(wholeNumber, 0),
        mostPercent: v.optional(v.pipe(positive, v.maxValue(100)), 100),
      }),
    ),
    limits: v.strictObject({
      caseSeconds: positive,
      outputKilobytes: positive,
      memoryMegabytes: v.pipe(wholeNumber, v.minValue(128, 'Node itself needs at least 128')),
      sourceFiles: positive,
      sourceKilobytes: positive,
      checkSeconds: positive,
      archiveMegabytes: positive,
    }),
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

const patterns = v.pipe(
  v.union([v.string(), v.array(v.string())]),
  v.transform((p) => [p].flat()),
);
const rules = v.record(v.string(), v.unknown());

/** The part of ESLint's old format that the grader, `npm run lint` and editors all honour. */
const styleSchema = v.strictObject({
  root: v.optional(v.boolean()),
  parser: v.optional(v.literal('@typescript-eslint/parser')),
  plugins: v.optional(v.array(v.picklist(['@stylistic', '@typescript-eslint', 'labkit']))),
  settings: v.optional(v.strictObject({ courseRules: v.record(v.string(), v.array(v.string())) }), {
    courseRules: {},
  }),
  rules,
  overrides: v.optional(v.array(v.strictObject({ files: patterns, rules })), []),
});

export type Settings = v.InferOutput<typeof settingsSchema>;
export type Limits = Settings['limits'];
export type LatePolicy = NonNullable<Settings['late']>;
export type Style = v.InferOutput<typeof styleSchema>;

export interface Lab extends Settings {
  readonly folder: string;
  readonly style: Style;

  /** What every report should say of this copy of the lab. */
  readonly notes: readonly string[];
}

export function loadLab(given: string): Lab {
  const isStudents = path.resolve(given) === KIT_ROOT && KIT_LAB !== KIT_ROOT;
  const notes = isStudents ? checkStaffCopy() : [];
  const folder = isStudents ? KIT_LAB : given;
  return {
    ...readJson(path.join(folder, LAB_FILE), settingsSchema, migrate),
    folder: path.resolve(folder),
    notes,
    style: readJson(path.join(folder, STYLE_FILE), styleSchema),
  };
}

/** The class that holds `main`, which is named after the entry file. */
export function mainClassOf(entry: string): string {
  return path.basename(entry, '.ts');
}

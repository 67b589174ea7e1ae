/** What TAs record at the desk. */
import * as v from 'valibot';
import { LONGEST_STAFF_TEXT } from '../text/limits';

const text = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('needs some words'),
  v.maxLength(LONGEST_STAFF_TEXT),
);
const amount = v.pipe(v.number(), v.finite());

const common = {
  // The browser makes it up, so that a save which is sent twice is kept once.
  id: v.pipe(v.string(), v.nonEmpty()),
  at: v.pipe(v.string(), v.isoTimestamp()),
  student: v.string(),
  // The version of the work that the TA was looking at.
  workId: v.string(),
};

export const entrySchema = v.variant('kind', [
  v.object({ ...common, kind: v.literal('tick'), item: v.string() }),
  v.object({
    ...common,
    kind: v.picklist(['level', 'score', 'points']),
    amount,
    text,
    // What the grader gave at the time.
    graderScore: v.optional(v.nullable(amount)),
  }),
  v.object({
    ...common,
    kind: v.literal('comment'),
    file: v.string(),
    line: v.pipe(v.number(), v.integer(), v.minValue(1)),
    code: v.string(),
    text,
  }),
  v.object({ ...common, kind: v.literal('note'), text }),
  // Nobody writes in another's file, so this is how they take another's entry back.
  v.object({ ...common, kind: v.literal('withdrawal'), of: v.string() }),
]);

export type Entry = v.InferOutput<typeof entrySchema>;

export type SignedEntry = Entry & {
  readonly by: string;

  /** For a withdrawal: the change to the mark that it took back. */
  readonly took?: SignedEntry & { readonly amount: number };
};

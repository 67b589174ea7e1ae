/** The `design` part of lab.json: what to count in a run, and which rules make up each level. */
import * as v from 'valibot';
import { CASES_FOLDER } from './kit';

const MARKED_RULES = [
  'no-methods',
  'outside-write',
  'bare-setter',
  'leaked-collection',
  'shared-variable',
  'work-outside-objects',
  'no-event-loop',
  'loop-decides',
  'kind-test',
] as const;
const ADVICE = ['dead-class', 'static-state', 'exposed-collection'] as const;

export const RULE_NAMES = [...MARKED_RULES, ...ADVICE] as const;
export type RuleName = (typeof RULE_NAMES)[number];

const ruleName = v.picklist(RULE_NAMES);
const pattern = v.pipe(v.string(), v.check(isPattern, 'is not a regular expression'));

export const rubricSchema = v.pipe(
  v.strictObject({
    probes: v.optional(v.string(), CASES_FOLDER),
    input: v.optional(v.string(), 'the input'),
    outcomes: v.optional(
      v.array(v.strictObject({ name: v.string(), pattern, says: v.string() })),
      [],
    ),
    events: v.optional(v.record(v.string(), v.array(v.string())), {}),
    levels: v.optional(v.array(v.array(ruleName)), []),
    advice: v.optional(v.array(ruleName), [...ADVICE]),
    words: v.optional(
      v.record(
        ruleName,
        v.strictObject({ why: v.exactOptional(v.string()), nextStep: v.exactOptional(v.string()) }),
      ),
      {},
    ),
  }),
  v.forward(
    v.check(
      ({ events, outcomes }) =>
        Object.values(events).every(
          (names) =>
            names.length > 0 && names.every((name) => outcomes.some((each) => each.name === name)),
        ),
      'each kind of event must list names from design.outcomes',
    ),
    ['events'],
  ),
);

export type Rubric = v.InferOutput<typeof rubricSchema>;

/**
 * For each kind of event, how often it happens for each outcome. By default, one kind has them all.
 */
export function kindsOf({ events, outcomes }: Rubric): number[][] {
  const kinds = Object.values(events).map((names) =>
    outcomes.map(({ name }) => Number(names.includes(name))),
  );
  return kinds.length > 0 ? kinds : [outcomes.map(() => 1)];
}

function isPattern(text: string): boolean {
  try {
    return Boolean(new RegExp(text));
  } catch {
    return false;
  }
}

import { Result } from '../mark/result';

/** What a human should look at, in the order in which a TA should take them. */
export const CONCERN_KINDS = {
  fault: 'Grader failed',
  conflict: 'Staff disagree',
  override: 'Override to check',
  changed: 'Changed since the last run',
  owner: 'Whose work is it',
  comments: 'Comments on earlier work',
  unsure: 'Design to settle',
  forbidden: 'Tried something forbidden',
  missing: 'Nothing to mark',
  compile: 'Compile error',
  layout: 'Guessed layout',
  elsewhere: 'Work that was not marked',
  late: 'Late',
  untouched: 'Untouched starter',
  heldBack: 'Points held back',
};

export type Kind = keyof typeof CONCERN_KINDS;

export interface Concern {
  readonly kind: Kind;
  readonly detail: string;
}

export function concernsIn(result: Result, isUntouched: boolean): Concern[] {
  const { status, problem, cases, design, heldBack } = result;
  const [first] = problem?.findings ?? design?.unsure ?? [];
  const place =
    first === undefined ? problem?.message : `${first.file}:${first.line} ${first.message}`;
  const details: Partial<Record<Kind, string | false | null>> = {
    fault: status === 'grader-error' && place,
    unsure: status === 'graded' && place,
    forbidden: cases.flatMap((each) => each.forbidden)[0],
    missing: status === 'missing' && place,
    compile: status === 'compile-error' && place,
    untouched: isUntouched && "The entry file is the starter's.",
    heldBack: !isUntouched && heldBack,
  };
  return Object.entries(details).flatMap(([kind, detail]) =>
    detail ? [{ kind: kind as Kind, detail }] : [],
  );
}

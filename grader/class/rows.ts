import Papa from 'papaparse';
import { Lab } from '../lab/lab';
import { passedCount, Result } from '../mark/result';
import { renderText } from '../report/text';
import { excerpt } from '../run/text';
import { Marked } from './markAll';
import { applyOverride, describeOverride, Override } from './overrides';
import { Standing, Store } from './Store';
import { BYTE_ORDER_MARK } from './table';

/** A student's final standing. Its result already has any override in it. */
export interface Row extends Marked {
  readonly override: string | null;
  readonly graderScore: number | null;
  readonly standing: Standing;
  readonly concerns: readonly Concern[];
  readonly feedback: string;
}

export interface Concern {
  readonly kind: string;
  readonly detail: string;
}

export function toRow(
  marked: Marked,
  override: Override | undefined,
  last: Standing | undefined,
  lab: Lab,
): Row {
  const graderScore = marked.result.score;
  const overridden = override && applyOverride(marked.result, override, lab);
  const result = overridden ?? marked.result;
  const text = override && describeOverride(override);
  const made =
    text === undefined
      ? undefined
      : last?.override?.text === text
        ? last.override
        : { text, graderScore };

  // An override means that a human has looked, though perhaps not at the work as it is now.
  const concerns = overridden ? [] : concernsOf(marked);
  const doubt = made && doubtAbout(overridden, made.graderScore, graderScore);
  if (doubt) {
    concerns.push({ kind: CONCERN_KINDS.override, detail: doubt });
  }

  const notes = overridden ? [text!] : [];
  return {
    ...marked,
    result,
    override: notes[0] ?? null,
    graderScore,
    standing: { score: result.score, override: made },
    concerns,
    feedback: renderText(
      { ...result, notes: [...notes, ...result.notes] },
      { title: `${excerpt(marked.student)}, ${lab.title}`, complete: true },
    ),
  };
}

function doubtAbout(
  overridden: Result | undefined,
  scoreThen: number | null,
  scoreNow: number | null,
): string | null {
  if (overridden === undefined) {
    return 'The program was not run, so a design level changes nothing. Override the score.';
  }
  if (scoreThen !== scoreNow) {
    const [then, now] = [scoreThen ?? 'no mark', scoreNow ?? 'no mark'];
    return `It was made when the grader gave ${then}, and the grader now gives ${now}.`;
  }
  return overridden.heldBack;
}

export function gradesCsv(rows: readonly Row[]): string {
  const text = Papa.unparse(
    {
      fields: [
        'student',
        'status',
        'score',
        'max_score',
        'cases_passed',
        'style_points',
        'design_level',
        'grader_score',
        'override',
        'needs_a_look',
        'late',
        'feedback',
      ],
      data: rows.map(({ student, account, result, graderScore, override, concerns }) => [
        student,
        result.status,
        result.score,
        result.maxScore,
        passedCount(result.cases),
        result.points.style.earned,
        result.design?.level,
        graderScore,
        override,
        concerns.map(({ kind }) => kind).join(' / '),
        account?.isLate ? 'late' : '',
        Store.feedbackFile(student),
      ]),
    },
    { escapeFormulae: /^\s*[=+\-@\t\r]/, newline: '\n' },
  );
  // Excel reads names in other scripts rightly only after the mark.
  return `${/[^\0-\x7f]/.test(text) ? BYTE_ORDER_MARK : ''}${text}\n`;
}

/** In the order in which a TA should take them. */
export const CONCERN_KINDS = {
  fault: 'Grader failed',
  override: 'Override to check',
  unsure: 'Design to settle',
  forbidden: 'Tried something forbidden',
  missing: 'Nothing to mark',
  compile: 'Compile error',
  layout: 'Guessed layout',
  untouched: 'Untouched starter',
  heldBack: 'Points held back',
};

function concernsOf({ result, isUntouched }: Marked): Concern[] {
  const { status, problem, cases, design, notes, heldBack } = result;
  const [first] = problem?.findings ?? [];
  const [question] = design?.unsure ?? [];
  const place =
    first === undefined ? problem?.message : `${first.file}:${first.line} ${first.message}`;
  const details = {
    fault: status === 'grader-error' && place,
    unsure: question && `${question.file}:${question.line} ${question.message}`,
    forbidden: cases.flatMap((each) => each.forbidden)[0],
    missing: status === 'missing' && place,
    compile: status === 'compile-error' && place,
    layout: notes.join(' '),
    untouched: isUntouched && "The entry file is the starter's.",
    heldBack: !isUntouched && heldBack,
  };
  return Object.entries(details).flatMap(([key, detail]) =>
    detail ? [{ kind: CONCERN_KINDS[key as keyof typeof details], detail }] : [],
  );
}

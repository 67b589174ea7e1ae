import Papa from 'papaparse';
import { Lab } from '../lab/lab';
import { passedCount } from '../mark/result';
import { renderText } from '../report/text';
import { excerpt } from '../run/text';
import { Marked } from './markAll';
import { applyOverride, describeOverride, Override } from './overrides';
import { Store } from './Store';
import { BYTE_ORDER_MARK } from './table';

/** A student's final standing. Its result already has any override in it. */
export interface Row extends Marked {
  readonly override: string | null;
  readonly graderScore: number | null;
  readonly concerns: readonly Concern[];
  readonly feedback: string;
}

export interface Concern {
  readonly kind: string;
  readonly detail: string;
}

export function toRow(marked: Marked, override: Override | undefined, lab: Lab): Row {
  const { student } = marked;
  const result = override ? applyOverride(student, marked.result, override, lab) : marked.result;
  const note = override ? describeOverride(override) : null;
  return {
    ...marked,
    result,
    override: note,
    graderScore: marked.result.score,
    // An override means that a human has looked.
    concerns: override ? [] : concernsOf(marked),
    feedback: renderText(
      { ...result, notes: [...(note === null ? [] : [note]), ...result.notes] },
      { title: `${excerpt(student)}, ${lab.title}`, complete: true },
    ),
  };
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
        'feedback',
      ],
      data: rows.map(({ student, result, graderScore, override, concerns }) => [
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
  forbidden: 'Tried something forbidden',
  missing: 'Nothing to mark',
  compile: 'Compile error',
  layout: 'Guessed layout',
  untouched: 'Untouched starter',
  heldBack: 'Points held back',
  single: 'Level rests on one finding',
};

function concernsOf({ result, isUntouched }: Marked): Concern[] {
  const { status, problem, cases, design, notes, heldBack } = result;
  const obstacles = design?.findings.filter(({ blocks }) => blocks !== null) ?? [];
  const [first] = problem?.findings ?? obstacles;
  const place =
    first === undefined ? problem?.message : `${first.file}:${first.line} ${first.message}`;
  const details: Record<keyof typeof CONCERN_KINDS, string | false | null | undefined> = {
    fault: status === 'grader-error' && place,
    forbidden: cases.flatMap((each) => each.forbidden)[0],
    missing: status === 'missing' && place,
    compile: status === 'compile-error' && place,
    layout: notes.join(' '),
    untouched: isUntouched && "The entry file is the starter's.",
    heldBack: !isUntouched && heldBack,
    single: !isUntouched && obstacles.length === 1 && `Level ${design!.level}: ${place}`,
  };
  return Object.entries(details).flatMap(([key, detail]) =>
    detail ? [{ kind: CONCERN_KINDS[key as keyof typeof details], detail }] : [],
  );
}

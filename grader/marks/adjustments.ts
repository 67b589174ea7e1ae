import type { Arrow, Box } from '../design/diagram/diagram';
import { Change, Result } from '../mark/result';
import { maxScoreOf, scoreOf, toHundredths, Weights } from '../mark/score';
import { RowMistake } from '../table/RowMistake';
import { readSheet } from '../table/sheet';
import { toNumber } from '../table/toNumber';
import { LONGEST_STAFF_TEXT } from '../text/limits';
import { excerpt } from '../text/visible';
import { FindStudent } from './names';
import { Standing } from './Store';

/** A row of overrides.csv, or an entry from the desk. A student can have several. */
export interface Adjustment {
  readonly student: string;
  readonly level?: number;

  /** Replaces the score, late penalty and all. Points are added after it. */
  readonly score?: number;
  readonly points?: number;

  /** The student sees the reason. Only staff see the note, and who made it. */
  readonly reason: string;
  readonly note: string;
  readonly by: string;
}

const COLUMNS = {
  student: ['student'],
  level: ['design', 'designlevel', 'level'],
  score: ['score'],
  points: ['points'],
  reason: ['reason', 'comment'],
  note: ['note', 'privatenote'],
  by: ['by'],
};

/** A row for someone with no submission keeps the name that it gives. */
export function loadAdjustments(file: string, find: FindStudent, lab: Weights): Adjustment[] {
  const alreadySet = new Set<string>();
  const most = maxScoreOf(lab);
  return readSheet(file, { columns: COLUMNS, required: ['student'] }, (row) => {
    const student = find(row.student) ?? row.student;
    const level = numberIn(row.level, 0, lab.points.design.length);
    const score = numberIn(row.score, 0, most);
    const points = numberIn(row.points, -most, most);

    if (!Number.isInteger(level ?? 0)) {
      throw new RowMistake('a design level is a whole number');
    }
    const isOnlyNote = row.note !== '' && (level ?? score ?? points) === undefined;
    if (row.reason === '' && !isOnlyNote) {
      throw new RowMistake('give a reason; the student sees it');
    }
    const requireFirst = (what: string): void => {
      if (alreadySet.has(`${what} ${student}`)) {
        throw new RowMistake(`an earlier row sets the ${what} of ${row.student} too`);
      }
      alreadySet.add(`${what} ${student}`);
    };
    if (level !== undefined) {
      requireFirst('design level');
    }
    if (score !== undefined) {
      requireFirst('score');
    }
    const [reason, note, by] = [row.reason, row.note, row.by].map(oneLine);
    return { student, level, score, points, reason, note, by };
  });
}

/** Undefined for an empty cell. */
function numberIn(cell: string, least: number, most: number): number | undefined {
  if (cell === '') {
    return undefined;
  }
  const number = toNumber(cell);
  if (Number.isNaN(number) || number < least || number > most) {
    throw new RowMistake(`"${cell}" is not a number from ${least} to ${most}`);
  }
  return number;
}

export function oneLine(text: string): string {
  return excerpt(text.replace(/[ \t\r\n]+/g, ' '), LONGEST_STAFF_TEXT);
}

/** Each change is a line of its own, so that the report's parts always add up to its total. */
export function adjusted(
  graded: Result,
  penalty: Penalty | undefined,
  all: readonly Adjustment[],
  lab: Weights,
): Result {
  const level = all.find((each) => each.level !== undefined)?.level;
  const result = level === undefined ? graded : atLevel(graded, level, lab);
  const changes: Change[] = [];
  let { score } = result;
  const change = (name: string, points: number, detail: string): void => {
    changes.push({ name, points: toHundredths(points), detail });
    score = score === null ? null : toHundredths(score + toHundredths(points));
  };

  if (penalty !== undefined && score !== null) {
    change('Late', (-score * penalty.percent) / 100, penalty.detail);
  }
  for (const each of all.filter((one) => one.score !== undefined)) {
    score ??= Object.values(result.points).reduce((sum, { earned }) => sum + earned, 0);
    change('Staff', each.score! - score!, `Staff set the score to ${each.score}: ${each.reason}`);
  }
  all.forEach(({ points, reason }) => points !== undefined && change('Staff', points, reason));
  if (score !== null && score < 0) {
    change('Floor', -score, 'No mark is below 0');
  }

  const notes = all
    .filter((each) =>
      each.level !== undefined
        ? graded.design !== null
        : each.reason !== '' && each.score === undefined && each.points === undefined,
    )
    .map((each) =>
      each.level === undefined
        ? `From the staff: ${each.reason}`
        : describe({ ...each, score: undefined, points: undefined }),
    );
  const heldBack = all.some((each) => each.score !== undefined) ? null : result.heldBack;
  return { ...result, score, changes, heldBack, notes: [...notes, ...result.notes] };
}

export interface Penalty {
  readonly percent: number;
  readonly detail: string;
}

/** What a row does, and why. */
export function describe({ level, score, points, reason }: Adjustment): string {
  const what = [
    ...(level === undefined ? [] : [`set the design level to ${level}`]),
    ...(score === undefined ? [] : [`set the score to ${score}`]),
    ...(points === undefined ? [] : [points < 0 ? `took ${-points}` : `added ${points}`]),
  ];
  return reason === '' ? '' : `Staff ${what.join(' and ') || 'wrote'}: ${reason}`;
}

function atLevel(result: Result, level: number, lab: Weights): Result {
  if (result.design === null) {
    return result;
  }
  const stillCounts = ({ blocks }: { blocks: number | null }): boolean =>
    blocks === null || blocks > level;
  const { findings, diagram } = result.design;
  const unflagged = <T extends Box | Arrow>(part: T): T => ({
    ...part,
    flags: part.flags?.filter(stillCounts),
  });
  const design = {
    level,
    findings: findings.filter(stillCounts),
    unsure: [],
    diagram: diagram && {
      ...diagram,
      boxes: diagram.boxes.map(unflagged),
      arrows: diagram.arrows.map(unflagged),
    },
  };
  const changed = { ...result, design };
  return { ...changed, ...scoreOf(changed, lab) };
}

export function replacesMark({ level, score }: Adjustment): boolean {
  return (level ?? score) !== undefined;
}

/**
 * A row of overrides.csv does not say which version of the work it is about. So the work and the
 * grader's score from the run that first saw the row are kept, and staff are asked if either moves.
 */
export function overriddenAt(
  rows: readonly Adjustment[],
  { result, workId }: { result: Result; workId: string },
  before: Standing['override'],
): Standing['override'] {
  // Rows of points count only by themselves, so that adding one does not hide a stale level.
  const strongest = rows.some(replacesMark)
    ? rows.filter(replacesMark)
    : rows.filter(({ points }) => points !== undefined);
  const text = strongest.map(describe).join(' ');
  if (text === '') {
    return undefined;
  }
  return before?.text === text
    ? { workId, ...before }
    : { text, graderScore: result.score, workId };
}

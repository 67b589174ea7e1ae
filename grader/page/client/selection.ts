/** Which students a route shows, and in what order. */
import { remembered } from '../../collections/remembered';
import type { ClassView, StudentView } from '../view';
import { Route } from './route';

/** A tick on a student as a whole. */
export const REVIEWED = 'reviewed';

/** The label of those whose mark is in no gradebook or feedback zip yet. */
export const HELD_BACK = 'Held back';

const SCORE_BANDS = 10;
const { compare } = new Intl.Collator(undefined, { numeric: true });

export const COLUMNS: Readonly<Record<string, (student: StudentView) => string | number | null>> = {
  Student: ({ name }) => name,
  Score: ({ score }) => score,
  Cases: ({ casesPassed }) => casesPassed,
  Style: ({ stylePoints }) => stylePoints,
  Level: ({ level }) => level,
};

/** A share is a section's name, or `2/3` for the second third of the class. */
export function shareOf({ students }: ClassView, { share }: Route): readonly StudentView[] {
  const [, part, parts] = /^(\d+)\/(\d+)$/.exec(share ?? '')?.map(Number) ?? [];
  if (parts !== undefined) {
    const end = (of: number): number => Math.floor((students.length * of) / parts);
    return students.slice(end(part - 1), end(part));
  }
  return students.filter(({ section }) => !share || share === `section ${section}`);
}

export function listFor(view: ClassView, route: Route): StudentView[] {
  const found = shareOf(view, route).filter(
    (each) =>
      (!route.has || labelsOf(each, view).includes(route.has)) && fits(each, route.search ?? ''),
  );
  if (route.tab === undefined) {
    return found.filter(({ items }) => items.length > 0).sort((a, b) => stakeOf(b) - stakeOf(a));
  }
  const valueOf = COLUMNS[route.sort?.replace(/^-/, '') ?? ''];
  const direction = route.sort?.startsWith('-') ? -1 : 1;
  const order = (a: StudentView, b: StudentView): number => {
    const [x, y] = [valueOf(a) ?? -1, valueOf(b) ?? -1];
    return direction * (typeof x === 'number' ? x - Number(y) : compare(x, String(y)));
  };
  return valueOf === undefined ? found : found.sort(order);
}

export function stakeOf({ items }: StudentView): number {
  return Math.max(0, ...items.map(({ stake }) => stake));
}

export function isDone(student: StudentView): boolean {
  return student.items.length > 0
    ? student.items.every(({ state }) => state === 'ticked' || state === 'settled')
    : ticksOn(student, REVIEWED).length > 0;
}

export function ticksOn({ entries, workId }: StudentView, item: string): StudentView['entries'] {
  return entries.filter(
    (entry) => entry.kind === 'tick' && entry.item === item && entry.workId === workId,
  );
}

export function bandOf(score: number | null, { maxScore }: ClassView): string {
  if (score === null) {
    return 'No mark yet';
  }
  const width = Math.ceil(maxScore / SCORE_BANDS);
  const from = Math.floor(score / width) * width;
  const to = Math.min(maxScore, from + width);
  return score >= maxScore ? 'Full marks' : `${from} to under ${to}`;
}

export function levelOf({ level }: StudentView): string {
  return level === null ? 'No level' : `Level ${level}`;
}

/** The bars of the charts that a student is counted in. */
function labelsOf(student: StudentView, view: ClassView): string[] {
  return [
    bandOf(student.score, view),
    levelOf(student),
    ...(student.withheld === null ? [] : [HELD_BACK]),
    ...student.losses.map((each) => each.title),
  ];
}

const searchTexts = new WeakMap<StudentView, string>();

/** Every word must be in a name, a finding or something that staff wrote. */
function fits(student: StudentView, search: string): boolean {
  if (search.trim() === '') {
    return true;
  }
  const text = remembered(searchTexts, student, () => searchTextOf(student));
  return folded(search)
    .split(/[\s,]+/)
    .every((word) => text.includes(word));
}

function searchTextOf(student: StudentView): string {
  const { name, otherNames, section, items, losses, entries, overrides } = student;
  const parts = [
    [name, otherNames, section, ...overrides],
    [...items, ...losses].map(({ title }) => title),
    entries.flatMap((entry) => ('text' in entry ? entry.text : [])),
  ];
  return folded(parts.flat().join('\n'));
}

/** Without accents or capitals, so that `zoe` finds Zoë. */
function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

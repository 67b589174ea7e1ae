/** Joins what a run has marked to what staff have said, and to what the last run knew. */
import path from 'node:path';
import { Identity, Upload } from '../download/upload';
import { overriddenAt } from './adjustments';
import { historyAfter } from './history';
import { Instructions } from './instructions';
import { Marked } from './markAll';
import { Student } from './record';
import { cellsAfter } from './regrades';
import { Standings } from './Store';

export interface LastRun {
  readonly students: ReadonlyMap<string, Student>;
  readonly standings: Standings;
}

/** `marked` and `uploads` are in the same order. */
export function toStudents(
  marked: readonly Marked[],
  uploads: readonly Upload[],
  { gradebook, groups, adjustments, termsFor }: Instructions,
  lastRun: LastRun,
): Student[] {
  const listings = gradebook?.listings(
    marked.filter(({ isAbsent }) => !isAbsent),
    groups,
  );
  const earlier = [...lastRun.students.values()];
  const isFirst = earlier.every(({ cells }) => cells === undefined);
  const present = new Set(
    marked.flatMap(({ student, formerNames = [] }) => [student, ...formerNames]),
  );
  const gone = earlier.filter(({ student }) => !present.has(student));

  return marked.map((each, i): Student => {
    const { student, formerNames = [], result } = each;
    const lastName = lastRun.students.has(student) ? student : (formerNames.at(-1) ?? student);
    const [last, standing] = [lastRun.students.get(lastName), lastRun.standings.get(lastName)];
    const { section, held, doubts = [] } = listings?.get(student) ?? {};
    const overrides = adjustments.get(student) ?? [];
    const replaces = gone.filter((other) => shareLogin(each, other)).map((other) => other.student);
    const given = [result.score, standing?.score ?? null, ...(standing?.earlierScores ?? [])];
    return {
      ...each,
      concerns: [...each.concerns, ...doubts.map((detail) => ({ kind: 'owner', detail }) as const)],
      section: section || last?.section || folderOf(uploads[i]),
      overrides,
      overridden: overriddenAt(overrides, each, last?.overridden ?? standing?.override),
      history: historyAfter(each, last, termsFor(student), replaces),
      cells: held
        ? cellsAfter(last?.cells, { held, isFirst }, given, result.maxScore)
        : last?.cells,
    };
  });
}

function shareLogin(a: Identity, b: Identity): boolean {
  const loginsOf = ({ people }: Identity): string[] => people.flatMap(({ logins = [] }) => logins);
  return loginsOf(a).some((login) => login !== '' && loginsOf(b).includes(login));
}

/** A download of several sections has a folder for each. */
function folderOf({ items }: Upload): string {
  return path.posix.parse(items[0]?.path ?? '').dir;
}

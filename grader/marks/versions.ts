/** Picks the versions of one student's work that can count: the last on time, and the late ones. */
import { DateTime } from 'luxon';
import { isClone, readHistory } from '../download/clone';
import { Attempt, Upload } from '../download/upload';
import { Lab } from '../lab/lab';
import { plural } from '../report/layout';
import { problem } from '../submission/problem';
import { Refusal } from '../submission/Refusal';
import { textOf } from '../submission/sources';
import { findInUpload, isUntouchedStarter, Submission } from '../submission/submission';
import { Penalty } from './adjustments';
import { Concern } from './concerns';
import { penaltyFor, showTime } from './deadline';
import { workIdOf } from './shownFiles';
import { Choice } from './staffFiles';

/** What staff have said of one student. */
export interface Terms {
  readonly choice: Choice | undefined;
  readonly due: DateTime | undefined;
  readonly hasExtension: boolean;
  readonly isExtendedElsewhere: boolean;

  /** When the last attempt was handed in, if something other than the download says. */
  readonly submitted: DateTime | undefined;
}

export interface Version {
  readonly work: Submission;
  readonly penalty?: Penalty;

  /** Tells the student which version this is. */
  readonly notes: readonly string[];
}

export interface Versions {
  /** The one on time comes first. There is always at least one. */
  readonly versions: readonly Version[];
  readonly concerns: readonly Concern[];

  /** Why no mark should go into a gradebook yet. */
  readonly doubt?: string;
}

/** Each costs a whole marking. Of more, the latest are taken. */
const MOST_LATE_VERSIONS = 10;

export async function versionsOf(upload: Upload, terms: Terms, lab: Lab): Promise<Versions> {
  const { choice, due } = terms;
  const open = ({ files, ageOf }: Attempt): Promise<Submission> =>
    findInUpload(files, lab, { ageOf, folder: choice?.folder });
  const hasHistory = upload.layout === 'folders' && upload.items.some(isClone);
  if (choice?.branch !== undefined && !hasHistory) {
    throw new Refusal(`Staff chose the branch ${choice.branch}, but this is not a clone.`);
  }
  if (!hasHistory) {
    return pick(upload.attempts, upload, terms, lab, open);
  }

  const onDisk = await open(upload.attempts[0]);
  const isUnstarted =
    'problem' in onDisk || isUntouchedStarter(textOf(onDisk.sources.get(lab.entry)), lab);
  const needsHistory = due !== undefined || choice?.branch !== undefined;
  if (!needsHistory && !isUnstarted) {
    return { versions: [{ work: onDisk, notes: [] }], concerns: [] };
  }
  const { attempts, otherBranches, gaps } = await readHistory(
    upload.items[0],
    choice?.branch,
    due?.toMillis() ?? Infinity,
  );
  const picked = await pick(needsHistory ? attempts : upload.attempts, upload, terms, lab, open);
  const isUncommitted =
    due !== undefined &&
    choice?.branch === undefined &&
    workIdOf(onDisk) !== workIdOf(await open(attempts.at(-1)!));
  const elsewhere = [
    ...(otherBranches.length > 0 && choice?.branch === undefined
      ? [`There is other work on ${otherBranches.join(', ')}.`]
      : []),
    ...gaps,
    ...(isUncommitted ? ['The files differ from the last commit.'] : []),
  ];
  return {
    versions: picked.versions.map((each) => ({ ...each, notes: [...each.notes, ...elsewhere] })),
    concerns: [
      ...picked.concerns,
      ...elsewhere.map((detail) => ({ kind: 'elsewhere', detail }) as const),
    ],
    doubt: gaps[0] ?? (isUnstarted || isUncommitted ? elsewhere[0] : undefined),
  };
}

async function pick(
  attempts: readonly Attempt[],
  upload: Upload,
  { due, submitted, hasExtension, isExtendedElsewhere }: Terms,
  lab: Lab,
  open: (attempt: Attempt) => Promise<Submission>,
): Promise<Versions> {
  const timeOf = (attempt: Attempt): DateTime | undefined =>
    (attempt === attempts.at(-1) ? submitted : undefined) ??
    (attempt.time === undefined ? undefined : DateTime.fromISO(attempt.time, { zone: due?.zone }));
  const isLate = (attempt: Attempt): boolean => due !== undefined && timeOf(attempt)! > due;
  const noteOn = (attempt: Attempt): string[] => {
    const when =
      due && timeOf(attempt)
        ? `, of ${showTime(timeOf(attempt)!, due)}. The deadline was ${showTime(due, due)}`
        : '';
    return when === '' && attempts.length === 1 && !attempt.label?.startsWith('commit')
      ? []
      : [`Marked ${attempt.label ?? 'the work'}${when}.`];
  };
  const onTime = attempts.filter((each) => !isLate(each));
  const late = attempts.filter(isLate);
  let versions: Version[] = [];
  const concerns: Concern[] = [];
  let doubt: string | undefined;

  // A last attempt may hold only a note, or one file that was forgotten.
  for (const attempt of onTime.toReversed()) {
    const work = await open(attempt);
    if ('sources' in work || attempt === onTime[0]) {
      versions.push({ work, notes: noteOn(attempt) });
      break;
    }
    doubt ??= `There is no whole program in ${attempt.label}, so an earlier one was marked.`;
  }
  if (doubt !== undefined) {
    concerns.push({ kind: 'elsewhere', detail: doubt });
  }

  // The same code at a later time only costs more.
  const seen = new Set(versions.map(({ work }) => workIdOf(work)));
  const lateVersions: Version[] = [];
  for (const attempt of lab.late === undefined ? [] : late) {
    const work = await open(attempt);
    const workId = workIdOf(work);
    if (!seen.has(workId)) {
      seen.add(workId);
      lateVersions.push({
        work,
        penalty: penaltyFor(timeOf(attempt)!, due!, lab.late!),
        notes: noteOn(attempt),
      });
    }
  }
  versions.push(...lateVersions.slice(-MOST_LATE_VERSIONS));

  if (late.length > 0) {
    const detail =
      `${plural(late.length, 'version')} came after the deadline, ` +
      `the last at ${showTime(timeOf(late.at(-1)!)!, due!)}.`;
    concerns.push({ kind: 'late', detail });
    if (isExtendedElsewhere && !hasExtension) {
      doubt ??= 'The worksheet tells of an extension. Copy it into extensions.csv.';
    }
    versions = versions.map((each) =>
      each.penalty ? each : { ...each, notes: [...each.notes, detail] },
    );
  } else if (
    due !== undefined &&
    timeOf(attempts.at(-1)!) === undefined &&
    upload.isLate !== false
  ) {
    const detail = upload.isLate
      ? 'It was late, but the download does not say by how much.'
      : 'The download does not say when it was handed in.';
    concerns.push({ kind: 'late', detail });
    doubt ??=
      upload.isLate && !hasExtension ? `${detail} Give the time in extensions.csv.` : undefined;
  }
  const tooLate = problem(
    'refused',
    'All of the work came after the deadline, and this lab takes no late work.',
  );
  return {
    versions: versions.length > 0 ? versions : [{ work: { problem: tooLate }, notes: [] }],
    concerns,
    doubt,
  };
}

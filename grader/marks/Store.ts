import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { digest } from '../lab/digest';
import { readJson } from '../lab/files';
import { writeAtomically } from '../lab/output';
import { UsageError } from '../lab/UsageError';
import { holdLock } from '../process/lock';

const score = v.nullable(v.number());

/** How a student stood at the end of the last run that finished. */
const standingSchema = v.object({
  score,
  earlierScores: v.optional(v.array(score)),
  // The rows of overrides.csv, and the work and the grader's score when they were first seen.
  override: v.optional(
    v.object({ text: v.string(), graderScore: score, workId: v.optional(v.string()) }),
  ),
});

const lastRunSchema = v.object({
  students: v.array(v.tuple([v.string(), standingSchema])),
  written: v.optional(v.record(v.string(), v.string()), {}),
});

export type Standing = v.InferOutput<typeof standingSchema>;
export type Standings = ReadonlyMap<string, Standing>;

/** Where a cached value came from. */
export type Source = 'saved' | 'run' | 'damaged';

export const RESULTS = 'results';
const KEPT = 'kept';
const EVIDENCE = 'evidence';
const FEEDBACK = 'feedback';
const LAST_RUN = 'last-run.json';

/** In a file's name: how many characters of the student's name, and of its hash. */
const LONGEST_NAME = 50;
const HASH_LENGTH = 6;

/** Each TA's desk writes these anew, so in git they would clash at every merge. */
const NOT_FOR_GIT = [
  'index.html',
  'grades.csv',
  'similar.csv',
  'gradebook-filled.csv',
  `${FEEDBACK}*`,
  RESULTS,
  LAST_RUN,
  KEPT,
  '.lock',
  'reviews/*.lock',
];

/** The marks folder. Every file is written whole or not at all, so a kill loses nothing. */
export class Store {
  public readonly before: Standings;

  /** The files that someone had edited, and that this run has moved to safety. */
  public readonly kept: string[] = [];

  /** The digest of each output as it was written, by which an edit is noticed. */
  private readonly written: Map<string, string>;
  private readonly releaseLock: () => void;
  private readonly keepIn = `${KEPT}/${new Date().toISOString().replace(/:|\..*/g, '')}`;

  public constructor(public readonly folder: string) {
    const isOurs = existsSync(this.pathOf(LAST_RUN));
    const inTheWay = ['grades.csv', 'index.html', RESULTS, FEEDBACK].find((name) =>
      existsSync(this.pathOf(name)),
    );
    if (!isOurs && inTheWay !== undefined) {
      throw new UsageError(
        `${folder} holds a ${inTheWay} that labkit did not write. Use another folder.`,
      );
    }
    mkdirSync(folder, { recursive: true });
    this.releaseLock = holdLock(this.pathOf('.lock'));
    try {
      if (!isOurs) {
        this.write(LAST_RUN, JSON.stringify({ version: 2, students: [] }));
      }
      if (!existsSync(this.pathOf('.gitignore'))) {
        this.write('.gitignore', NOT_FOR_GIT.map((name) => `/${name}\n`).join(''));
      }
      const { students, written } = readJson(this.pathOf(LAST_RUN), lastRunSchema);
      this.before = new Map(students);
      this.written = new Map(Object.entries(written));
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Lets another run, or another TA's desk, have the folder. */
  public close(): void {
    this.releaseLock();
  }

  public pathOf(name: string): string {
    return path.join(this.folder, name);
  }

  public read(name: string): Buffer | undefined {
    return existsSync(this.pathOf(name)) ? readFileSync(this.pathOf(name)) : undefined;
  }

  /** For the grader's own records. */
  public write(name: string, contents: string | Uint8Array): void {
    if (!this.read(name)?.equals(Buffer.from(contents))) {
      mkdirSync(path.dirname(this.pathOf(name)), { recursive: true });
      writeAtomically(this.pathOf(name), contents);
    }
  }

  /** Works a value out once for each key. One whose saved copy is damaged is worked out again. */
  public async cached<T>(
    key: string,
    make: () => Promise<T>,
    isWorthKeeping = (_value: T): boolean => true,
  ): Promise<{ value: T; source: Source }> {
    const file = `${EVIDENCE}/${key}`;
    const saved = this.read(file)?.toString();
    const [check, text] = saved?.split('\n') ?? [];
    if (text !== undefined && check === digest(text)) {
      return { value: JSON.parse(text), source: 'saved' };
    }
    const value = await make();
    if (isWorthKeeping(value)) {
      const json = JSON.stringify(value);
      this.write(file, `${digest(json)}\n${json}`);
    }
    return { value, source: saved === undefined ? 'run' : 'damaged' };
  }

  /** For what a TA opens, and so may have written in. Without contents, the file is removed. */
  public publish(name: string, contents?: string | Uint8Array): void {
    const old = this.read(name);
    const [was, willBe] = [old, contents].map((each) => each && digest(each));
    if (old !== undefined && was !== this.written.get(name) && was !== willBe) {
      const safe = this.pathOf(`${this.keepIn}/${name}`);
      mkdirSync(path.dirname(safe), { recursive: true });
      renameSync(this.pathOf(name), safe);
      this.kept.push(safe);
    }
    if (contents === undefined) {
      rmSync(this.pathOf(name), { force: true });
      this.written.delete(name);
    } else {
      this.write(name, contents);
      this.written.set(name, willBe as string);
    }
  }

  public forget(student: string): void {
    rmSync(this.pathOf(Store.resultFile(student)), { force: true });
    this.publish(Store.feedbackFile(student));
  }

  public finish(standings: Standings): void {
    const written = Object.fromEntries(this.written);
    const students = [...standings].map(([student, now]) => {
      const { score = now.score, earlierScores = [] } = this.before.get(student) ?? {};
      const all = new Set([...earlierScores, score]);
      return [student, { ...now, earlierScores: [...all].filter((each) => each !== now.score) }];
    });
    this.write(LAST_RUN, JSON.stringify({ version: 2, students, written }));
  }

  public static feedbackFile(student: string): string {
    return `${FEEDBACK}/${Store.fileNameFor(student)}.txt`;
  }

  public static resultFile(student: string): string {
    return `${RESULTS}/${Store.fileNameFor(student)}.json`;
  }

  /** A name that some file system would refuse, or confuse with another, gains a hash. */
  public static fileNameFor(student: string): string {
    // It is the end that is kept of a long name, because a clone's name ends with the username.
    const safe = [...student]
      .slice(-LONGEST_NAME)
      .join('')
      .replace(/[^\p{L}\p{M}\p{N} _.-]|^[. -]/gu, '_');
    const isPlain =
      safe === student.normalize().toLowerCase() &&
      safe === student &&
      !/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/.test(safe);
    return isPlain ? safe : `${safe}~${digest(student).slice(0, HASH_LENGTH)}`;
  }
}

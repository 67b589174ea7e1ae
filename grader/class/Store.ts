import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { UsageError } from '../lab/UsageError';
import { Result } from '../mark/result';

export interface Saved {
  readonly version: 1;
  readonly student: string;
  readonly fingerprint: string;
  readonly result: Result;
}

/** How a student stood at the end of the last run that finished. */
export interface Standing {
  readonly score: number | null;

  /** The override then in force, and what the grader gave when it was made. */
  readonly override?: { readonly text: string; readonly graderScore: number | null };
}

export type Standings = ReadonlyMap<string, Standing>;

/** The output folder. Every file is written whole or not at all, so a kill loses nothing. */
export class Store {
  private static readonly RESULTS = 'results';
  private static readonly FEEDBACK = 'feedback';
  private static readonly LAST_RUN = 'last-run.json';

  public constructor(private readonly folder: string) {
    const isOurs = existsSync(this.pathOf(Store.LAST_RUN));
    const inTheWay = ['grades.csv', 'index.html', Store.RESULTS, Store.FEEDBACK].find((name) =>
      existsSync(this.pathOf(name)),
    );
    if (!isOurs && inTheWay !== undefined) {
      throw new UsageError(
        `${folder} holds a ${inTheWay} that labkit did not write. Use another folder.`,
      );
    }
    mkdirSync(folder, { recursive: true });
    if (!isOurs) {
      this.saveStandings(new Map());
    }
    [Store.RESULTS, Store.FEEDBACK].forEach((name) =>
      mkdirSync(this.pathOf(name), { recursive: true }),
    );
  }

  public pathOf(name: string): string {
    return path.join(this.folder, name);
  }

  public write(name: string, text: string): void {
    const temporary = this.pathOf('.writing');
    writeFileSync(temporary, text);
    try {
      renameSync(temporary, this.pathOf(name));
    } catch (error) {
      throw new UsageError(
        `Cannot replace ${this.pathOf(name)}. If it is open, close it and run the command again. ` +
          `(${(error as Error).message})`,
      );
    }
  }

  /** The saved result, if it was made from exactly this work, lab and grader. */
  public find(student: string, fingerprint: string): Result | undefined {
    const saved = this.read<Saved>(Store.resultFile(student));
    return saved?.fingerprint === fingerprint && saved.result.status !== 'grader-error'
      ? saved.result
      : undefined;
  }

  public save(student: string, fingerprint: string, result: Result): void {
    const saved: Saved = { version: 1, student, fingerprint, result };
    this.write(Store.resultFile(student), JSON.stringify(saved));
  }

  public lastStandings(): Standings {
    return new Map(this.read<{ students: [string, Standing][] }>(Store.LAST_RUN)?.students);
  }

  public saveStandings(standings: Standings): void {
    this.write(Store.LAST_RUN, JSON.stringify({ version: 1, students: [...standings] }));
  }

  public forget(student: string): void {
    [Store.resultFile(student), Store.feedbackFile(student)].forEach((name) =>
      rmSync(this.pathOf(name), { force: true }),
    );
  }

  public static feedbackFile(student: string): string {
    return `${Store.FEEDBACK}/${Store.fileNameFor(student)}.txt`;
  }

  private static resultFile(student: string): string {
    return `${Store.RESULTS}/${Store.fileNameFor(student)}.json`;
  }

  /** A name that some file system would refuse, or confuse with another, gains a hash. */
  private static fileNameFor(student: string): string {
    // It is the end that is kept of a long name, because a clone's name ends with the username.
    const safe = [...student]
      .slice(-50)
      .join('')
      .replace(/[^\p{L}\p{M}\p{N} _.-]|^[. -]/gu, '_');
    const isPlain =
      safe === student.normalize().toLowerCase() &&
      safe === student &&
      !/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/.test(safe);
    return isPlain
      ? safe
      : `${safe}~${createHash('sha256').update(student).digest('hex').slice(0, 6)}`;
  }

  private read<T>(name: string): T | undefined {
    try {
      return JSON.parse(readFileSync(this.pathOf(name), 'utf8'));
    } catch {
      // What is missing or damaged is simply worked out again.
      return undefined;
    }
  }
}

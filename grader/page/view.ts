/** What the browser is given. All text in it has been made visible, but none of it is markup. */
import type { Pair } from '../copies/pair';
import type { Diagram } from '../design/diagram/diagram';
import type { PlacedComment } from '../review/comments';
import type { SignedEntry } from '../review/entries';
import type { Item } from '../review/items';

export type Topic = 'compile' | 'case' | 'design' | 'question' | 'style' | 'advice';

/** A finding, as it stands under its line. */
export interface Remark {
  readonly topic: Topic;
  readonly title: string;
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

/** One mistake of one student's, and what it costs them. */
export interface Loss {
  readonly topic: Topic;
  readonly title: string;
  readonly points: number;
}

export interface FileView {
  readonly name: string;
  readonly text: string;
  readonly isMarked: boolean;
}

export interface Failure {
  readonly name: string;
  readonly status: string;
  readonly explanation: string;
  readonly command: string;
}

export interface StudentView {
  /** As in grades.csv. `name` is the form to show. */
  readonly id: string;
  readonly name: string;
  readonly otherNames: string;
  readonly section: string;
  readonly workId: string;

  readonly status: string;
  readonly score: number | null;
  readonly graderScore: number | null;
  readonly level: number | null;
  readonly casesPassed: number;
  readonly stylePoints: number;
  readonly parts: readonly { name: string; points: string; detail: string }[];

  /** Why the mark is not in the gradebook. */
  readonly withheld: string | null;
  readonly items: readonly (Item & { readonly title: string })[];
  readonly entries: readonly SignedEntry[];
  readonly comments: readonly PlacedComment[];
  readonly overrides: readonly string[];

  readonly files: readonly FileView[];

  /** The one that matters most comes first. */
  readonly remarks: readonly Remark[];
  readonly losses: readonly Loss[];
  readonly failures: readonly Failure[];
  readonly feedback: string;
  readonly diagram?: Diagram;
}

export interface ClassView {
  readonly title: string;
  readonly maxScore: number;
  readonly topLevel: number;
  readonly students: readonly StudentView[];
  readonly strays: readonly string[];
  readonly pairs: readonly Pair[];
  readonly uncompared: readonly string[];
  readonly known: readonly Pick<StudentView, 'id' | 'name' | 'workId' | 'files'>[];
}

/** The desk's answer to the key in its link. */
export interface Admission {
  readonly token: string;
  readonly deskId: string;
  readonly by: string;
}

/** The desk's answer to everything else. */
export interface DeskState {
  /** Changes when the class is marked again, and when the desk starts again. */
  readonly edition: string;
  readonly revision: number;

  /** Why the outputs are not up to date. */
  readonly trouble: string | null;
  readonly notices: readonly string[];
  readonly update: { readonly whole: ClassView } | { readonly students: readonly StudentView[] };
}

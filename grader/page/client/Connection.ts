import type { Entry } from '../../review/entries';
import type { Admission, ClassView, DeskState, StudentView } from '../view';

/** An entry, less what the connection fills in. `extends` applies `Omit` to each kind. */
export type Draft = Entry extends infer E
  ? E extends Entry
    ? Omit<E, 'id' | 'at' | 'student' | 'workId'>
    : never
  : never;

export interface Status {
  readonly view: ClassView | null;
  readonly by: string;
  readonly unsaved: readonly Entry[];
  readonly problem: string | null;
  readonly notices: readonly string[];
}

const ADMISSION = 'admission';
const POLL_MILLISECONDS = 2000;
const REFUSED = 400;
const UNREACHABLE =
  'The desk does not answer. This browser keeps what you do, and saves it once labkit review ' +
  'runs again and you open its new link.';

/** Takes back the entry with this id. */
export function withdrawalOf({ id }: { readonly id: string }): Draft {
  return { kind: 'withdrawal', of: id };
}

/** Talks to the desk. An entry stays in the browser's storage until the desk has it on disk. */
export class Connection {
  private view: ClassView | null = null;
  private state: DeskState | null = null;
  private problem: string | null = null;
  private admission: Admission | null = null;
  private queue: Promise<void> = Promise.resolve();

  public constructor(private readonly onChange: () => void) {}

  public status(): Status {
    return {
      view: this.view,
      by: this.admission?.by ?? '',
      unsaved: this.unsaved(),
      problem: this.problem,
      notices: this.state?.notices ?? [],
    };
  }

  public async start(): Promise<void> {
    // A new link can be pasted into a tab that is open already.
    addEventListener('hashchange', () => location.hash.startsWith('#key=') && location.reload());
    const key = new URLSearchParams(location.hash.slice(1)).get('key');
    if (key !== null) {
      history.replaceState(null, '', '/');
      const response = await Connection.post('/enter', key, {});
      if (response.ok) {
        localStorage.setItem(ADMISSION, await response.text());
      }
    }
    for (;;) {
      await this.sync();
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    }
  }

  public add(
    { id: student, workId }: Pick<StudentView, 'id' | 'workId'>,
    ...drafts: Draft[]
  ): void {
    for (const draft of drafts) {
      const id = crypto.randomUUID();
      const entry = { ...draft, id, at: new Date().toISOString(), student, workId };
      localStorage.setItem(this.storageKey(id), JSON.stringify(entry));
    }
    this.onChange();
    void this.sync();
  }

  private sync(): Promise<void> {
    this.queue = this.queue.then(async () => {
      const summary = (): string =>
        JSON.stringify([
          this.state?.edition,
          this.state?.revision,
          this.state?.notices,
          this.problem,
          this.unsaved(),
        ]);
      const before = summary();
      this.problem = await this.exchange().catch(() => UNREACHABLE);
      if (summary() !== before) {
        this.onChange();
      }
    });
    return this.queue;
  }

  /** Sends what is unsaved, takes what is new, and returns any problem to show. */
  private async exchange(): Promise<string | null> {
    const stored: Admission | null = JSON.parse(localStorage.getItem(ADMISSION) ?? 'null');
    if (this.admission !== null && this.admission.deskId !== stored?.deskId) {
      return UNREACHABLE;
    }
    this.admission = stored;
    // One entry a request, so that a refused one holds up no other. The last request only polls.
    for (const batch of [...this.unsaved().map((entry) => [entry]), []]) {
      const { edition = '', revision = 0 } = this.state ?? {};
      const body = { edition, revision, entries: batch };
      const response = await Connection.post('/sync', stored?.token ?? '', body);
      if (response.ok) {
        this.take(await response.json());
      } else if (response.status === REFUSED) {
        alert(await response.text());
      } else {
        return response.text();
      }
      batch.forEach(({ id }) => localStorage.removeItem(this.storageKey(id)));
    }
    const trouble = this.state?.trouble;
    return trouble ? `Your entries are saved, but the outputs are out of date. ${trouble}` : null;
  }

  private take(state: DeskState): void {
    const { update } = state;
    this.state = state;
    if ('whole' in update) {
      this.view = update.whole;
    } else if (update.students.length > 0) {
      const changed = new Map(update.students.map((each) => [each.id, each]));
      const students = this.view!.students.map((each) => changed.get(each.id) ?? each);
      this.view = { ...this.view!, students };
    }
  }

  private unsaved(): Entry[] {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(this.storageKey('')))
      .map((key): Entry => JSON.parse(localStorage.getItem(key)!))
      .sort((a, b) => a.at.localeCompare(b.at));
  }

  private storageKey(id: string): string {
    return `unsaved ${this.admission?.deskId} ${id}`;
  }

  private static post(path: string, secret: string, body: object): Promise<Response> {
    const headers = { Authorization: `Bearer ${secret}` };
    return fetch(path, { method: 'POST', headers, body: JSON.stringify(body) });
  }
}

import { groupBy } from '../collections/groupBy';
import { headerKey, nameKey } from '../table/table';
import { Grid, System } from './systems';

/** Headings, as keys, by how surely a cell under them names one person. */
const LOGINS = [
  'username',
  'login',
  'github',
  'githubusername',
  'sisloginid',
  'email',
  'emailaddress',
];
const NUMBERS = [
  'userid',
  'studentid',
  'idnumber',
  'sisuserid',
  'orgdefinedid',
  'sid',
  'id',
  'identifier',
  'rosteridentifier',
];
const NAMES = ['student', 'name', 'fullname', 'studentname'];
const FIRST_NAMES = ['firstname', 'givenname'];
const LAST_NAMES = ['lastname', 'surname', 'familyname'];
const GROUPS = ['group', 'groupname', 'team', 'teamname'];

export const IDENTITY_HEADINGS = [...NAMES, ...LOGINS, ...NUMBERS, ...FIRST_NAMES];

type Lookup = (text: string) => readonly number[];

/** Looks a gradebook's students up. Each lookup gives the indices of the rows that fit. */
export class RowFinder {
  public readonly byLogin: Lookup;
  public readonly byNumber: Lookup;
  public readonly bySystemId: Lookup;
  public readonly byName: Lookup;
  public readonly byGroup: Lookup;
  private readonly keys: readonly string[];

  public constructor(
    private readonly grid: Grid,
    public readonly system: System,
  ) {
    this.keys = grid.headings.map(headerKey);
    const { idColumn, usernameColumn, nameColumns } = system;
    const columns = [...this.keys.keys()];
    const cellsIn =
      (wanted: readonly number[]) =>
      (row: readonly string[]): string[] =>
        wanted.map((column) => row[column] ?? '');

    // A clone is named after a GitHub account, which may be somebody else's login at the
    // university.
    const gitHub = this.columns(['github', 'githubusername']);
    const logins =
      gitHub.length > 0
        ? [...gitHub, ...this.columns(['email', 'emailaddress'])]
        : this.columns(LOGINS);
    this.byLogin = this.index(cellsIn([...logins, usernameColumn ?? -1]));
    this.byNumber = this.index(
      cellsIn(this.columns([...NUMBERS, ...LOGINS]).filter((column) => column !== idColumn)),
    );
    this.bySystemId = this.index((row) => [/\d+/.exec(row[idColumn ?? -1] ?? '')?.[0] ?? '']);
    this.byName = this.index((row) => spellingsOf(this.partsOfName(row)), squash);
    // In a translated worksheet, any column may be the groups'.
    const groups =
      system.name === 'moodle'
        ? columns.filter((column) => !nameColumns!.includes(column))
        : this.columns(GROUPS);
    this.byGroup = this.index(cellsIn(groups), squash);
  }

  public labelOf(index: number): string {
    const row = this.grid.rows[index];
    const cells = [
      this.partsOfName(row).join(', '),
      ...this.columns([...LOGINS, ...NUMBERS]).map((column) => row[column]),
      row[0],
    ];
    return cells.find((cell) => cell?.trim())?.trim() ?? '';
  }

  /** The words of a row's name, each without its punctuation. */
  public wordsOfName(index: number): string[] {
    return this.partsOfName(this.grid.rows[index])
      .join(' ')
      .split(/[\s,]+/)
      .map(squash)
      .filter(Boolean);
  }

  /** Moodle's word for a participant, which stands in for the name under blind marking. */
  public placeholderOf(index: number): string {
    return squash(this.grid.rows[index][this.system.idColumn!].replace(/\d+/, ''));
  }

  private partsOfName(row: readonly string[]): string[] {
    const split = [...this.columns(LAST_NAMES), ...this.columns(FIRST_NAMES)];
    const columns =
      this.system.nameColumns ?? (split.length > 0 ? split : this.columns(NAMES).slice(0, 1));
    return columns
      .flatMap((column) => row[column]?.split(',') ?? [])
      .map((part) => part.trim())
      .filter(Boolean);
  }

  private columns(headings: readonly string[]): number[] {
    return [...this.keys.keys()].filter((column) => headings.includes(this.keys[column]));
  }

  private index(textsOf: (row: readonly string[]) => string[], keyOf = exactKey): Lookup {
    const entries = this.grid.rows.flatMap((row, i) =>
      [...new Set(textsOf(row).map(keyOf))].filter(Boolean).map((key) => ({ key, i })),
    );
    const index = new Map(groupBy(entries, ({ key }) => key));
    return (text) => index.get(keyOf(text))?.map(({ i }) => i) ?? [];
  }
}

/** Letters and digits alone, which is all that some downloads keep of a name. */
export function squash(name: string): string {
  return nameKey(name).replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

/** Brightspace puts # before ids and usernames. */
function exactKey(cell: string): string {
  return nameKey(cell).replace(/^#/, '');
}

function spellingsOf(parts: readonly string[]): string[] {
  return [parts.join(' '), parts.toReversed().join(' ')];
}

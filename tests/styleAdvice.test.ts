import path from 'node:path';
import { edit, filesIn, folderWith, read, ROOT, write } from './support/files';
import { classOf, gradeAll, labWith, NO_DESIGN, node, ONE_CASE } from './support/labkit';

const PRETTIER = path.join(ROOT, 'node_modules', 'prettier', 'bin', 'prettier.cjs');
const MAIN = `import './Shop';

class LabOneA {
  public static main(): void {
    console.log('0.450 2 1');
  }
}

LabOneA.main();
`;
const program = (shop, others = {}) => ({ 'LabOneA.ts': MAIN, 'Shop.ts': shop, ...others });

/** Wrapped by hand, and with names long enough for Prettier to wrap them its own way. */
const TIDY = `import { Writable } from 'node:stream';

const Kind = { DONE: 1 } as const;
type Kind = keyof typeof Kind;
const Sink = class extends Writable {
  public override _write(): void {}
};

interface SomethingThatCanReportOnItself {}
interface SomethingThatCustomersCanArriveAt
    extends SomethingThatCanReportOnItself {
  message: string;
  kind?:
      | 'a customer has arrived at the shop'
      // why
      | 'a customer has been served and leaves the shop';
}
type Happening =
  | { kind: 'a customer arrives'; time: number; customer: string; patience: number; id: 1 }
  | { kind: 'done' };
type Either = 'a' |
    'b';

function mixIn<B extends new (...args: any[]) => object>(Base: B) {
  return class extends Base {
    public greet(): void {}
  };
}

// eslint says: nothing
export class Shop
    extends Error
    implements SomethingThatCanReportOnItself, SomethingThatCustomersCanArriveAt {
  private readonly times = [
      1, // this comment goes on
         // in its own column
      2,
  ];

  public constructor(first: number,
                     second: number) {
    super();
    if (first > 0 &&
        second > 0) {
      this.times.push(first,
          ...this.times.map((time) => {
            return time;
          }));
    }
  }

  public static make(): unknown {
    function own(this: Shop): unknown {
      return this.times;
    }
    return own;
  }

  public pick(a: 1): unknown;
  public pick(a: number): unknown;
  public pick(a: number): unknown {
    switch (a) {
      case 1:
        process.exit(1);
      default:
        return (<Shop>this).times.length > 0
          ? () => {
            return 1;
          }
          : {
            a,
          };
    }
  }
}
`;

const BASE = `export abstract class Base {
  public readonly size: number = 0;
  protected readonly id: number = 0;
  #own = 0;

  public abstract open(): void;

  public static make(): void {}

  public async close(): Promise<void> {}

  public get total(): number {
    return 0;
  }

  public *[Symbol.iterator](): Generator<number> {}

  public quoted(): void {}

  public key(): void {}

  public again(): void {}
}
`;
const SUBCLASS = `import { Base } from './Base';

const key = 'other';

export abstract class Shop extends Base {
  public readonly size: number = 1;
  #own = 1;

  public constructor(protected readonly id: number) {
    super();
  }

  public open(): void {}

  public static make(): void {}

  public async close(): Promise<void> {}

  get total(): number {
    return 1;
  }

  public *[Symbol.iterator](): Generator<number> {}

  public 'quoted'(): void {}

  public [key](): void {}

  public abstract again(): void;
}
`;
const HEADERS = [
  'public override readonly size',
  'protected override readonly id',
  'public static override make',
  'public override async close',
  'override get total',
  'public override *[Symbol.iterator]',
  "public override 'quoted'",
  'public abstract override again',
];
const subclass = (text) => program(text, { 'Base.ts': BASE });
const obeyed = HEADERS.reduce((text, h) => edit(text, h.replace('override ', ''), h), SUBCLASS);

const FIELDS = `interface Timed {
  time: number;
}

export abstract class Shop implements Timed {
  time = 0;
  abstract size: number;
  count = 0;
}
`;
const SWITCH = `export function f(a: 1 | 2): number {
  switch (a) {
    case 1:
      f(2);
    case 2:
      return 2;
  }
}
`;

/** Code, the words of a message that name a repair, and that repair as an edit. */
const ADVICE = [
  ['inherited', FIELDS, 'Make it readonly', ['time = 0', 'readonly time = 0']],
  ['abstract', FIELDS, 'Make it protected', ['abstract size', 'protected abstract size']],
  ['plain', FIELDS, 'Make it private', ['count', 'private count']],
  ['default', SWITCH, 'throw an Error', ['2;\n', '2;\n    default:\n      throw new Error();\n']],
  ['fall-through', SWITCH, 'repeat that first', ['f(2);', 'f(2);\n      return 2;']],
] as const;
const repaired = (code) =>
  ADVICE.filter((each) => each[1] === code).reduce((text, [, , , e]) => edit(text, ...e), code);

const ONE_MISTAKE = [
  ['level-header', 'Rule 9', 'export class Shop\nextends Error {\n  #a = 1;\n}\n'],
  ['level-union', 'Rule 9', "type A =\n| 'a'\n| 'b';\n"],
  ['body-under-header', 'Rule 7', 'export class Shop\n  extends Error {\n    #a = 1;\n}\n'],
  ['brace-after-short-header', 'Rule 6', 'export class Shop\n{\n  #a = 1;\n}\n'],
  ['level-property', 'Rule 7', 'void {\na: 1,\n};\n'],
  ['deep-callback', 'Rule 7', '[1].map(() => {\n    return 1;\n  });\n'],
  ['deep-code', 'Rule 7', 'function f() {\n  // why\n    f(\n    );\n}\n'],
  ['tabs', 'Rule 1', 'function f() {\n\t/*\n\t * why\n\t */\n\tMath.abs(\n\t\t2);\n}\n'],
];

let results;
const findings = (name) => results[name].style.findings;
const verdict = (name) => [results[name].status, results[name].points.cases.worth, findings(name)];
const CLEAN = ['graded', 90, []];

beforeAll(async () => {
  const formatted = folderWith(program(TIDY));
  await node([PRETTIER, '--no-config', '--write', '.'], { cwd: formatted });
  const submissions = {
    'tidy': program(TIDY),
    'formatted': filesIn(formatted),
    'subclass': subclass(SUBCLASS),
    'obeyed': subclass(obeyed),
    'fields': program(FIELDS),
    'switch': program(SWITCH),
    'repaired': program(repaired(FIELDS) + repaired(SWITCH)),
    'ts-ignore': program('// @ts-ignore\nvoid 1;\n'),
    // One file for each mistake, which is quicker than one program for each.
    'mistakes': program(
      ONE_MISTAKE.map(([name]) => `import './${name}/Shop';\n`).join(''),
      Object.fromEntries(ONE_MISTAKE.map(([name, , code]) => [`${name}/Shop.ts`, code])),
    ),
  };
  expect(submissions.formatted['Shop.ts']).toMatch(/^\{$/m);
  results = await gradeAll(classOf(submissions), labWith(ONE_CASE, NO_DESIGN));
});

test.each(['tidy', 'formatted'])('%s code with wrapped lines breaks no rule', (name) => {
  expect(verdict(name)).toEqual(CLEAN);
});

test('rule 15 says what to write, and that compiles', () => {
  const advised = findings('subclass').map(({ message }) => /Write '(.*)'/.exec(message)?.[1]);
  expect(advised).toEqual(HEADERS);
  expect(verdict('obeyed')).toEqual(CLEAN);
});

test.each(ADVICE)('the advice for %s is a repair that compiles', (_, code, words) => {
  const messages = findings(code === FIELDS ? 'fields' : 'switch').map(({ message }) => message);
  expect(messages.filter((message) => message.includes(words))).toHaveLength(1);
  expect(verdict('repaired')).toEqual(CLEAN);
});

test('one banned comment is not offered in place of another', () => {
  expect(findings('ts-ignore')[0].message).toContain('Mend the errors that it hides');
});

test.each(ONE_MISTAKE)('%s costs %s only', (name, rule) => {
  const own = findings('mistakes').filter(({ file }) => file.startsWith(`${name}/`));
  expect([...new Set(own.map(({ courseRule }) => courseRule.split(':')[0]))]).toEqual([rule]);
});

test('overloads share one comment, whether or not they are abstract', async () => {
  const shop = `export abstract class Shop {
  /** Opens. */
  public abstract open(): void;
  public abstract open(time: number): void;
  /** Closes. */
  public close(): void;
  public close(time?: number): void {}
  /** The size. */
  public abstract get size(): number;
  public abstract set size(size: number);
}
`;
  const config = JSON.stringify({ rules: { 'labkit/documented-methods': 'error' } });
  const lab = write(labWith(ONE_CASE, NO_DESIGN), { '.eslintrc.json': config });
  const { shop: graded } = await gradeAll(classOf({ shop: program(shop) }), lab);
  const missing = graded.style.findings.filter(({ file }) => file === 'Shop.ts');
  expect(missing.map(({ message }) => /above (\w+)/.exec(message)![1])).toEqual(['size']);
});

test('a lab may name the published rules in place of ours', async () => {
  const config = read('.eslintrc.json')
    .replace('"labkit/block-indent": "error"', '"labkit/block-indent": ["error", 2]')
    .replaceAll('labkit/block-indent', '@stylistic/indent')
    .replace(/labkit\/(?=brace-style|keyword-spacing)/g, '@stylistic/')
    .replaceAll('labkit/naming-convention', '@typescript-eslint/naming-convention')
    .replaceAll('labkit/no-fallthrough', 'no-fallthrough');
  const lab = write(labWith(ONE_CASE, NO_DESIGN), { '.eslintrc.json': config });
  const graded = await gradeAll(classOf({ obeyed: subclass(`${obeyed}  void 1;\n`) }), lab);
  expect(graded.obeyed.style.findings.map(({ rule }) => rule)).toEqual(['@stylistic/indent']);
});

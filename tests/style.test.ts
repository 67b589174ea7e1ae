import { folderWith, read } from './support/files';
import { classOf, gradeAll, labkit, STARTER } from './support/labkit';

const MAIN = 'class LabOneA {\n  public static main(): void {\n    return;\n  }\n}\n';
const before = (code) => `${code}\n${MAIN}`;
const member = (code) => MAIN.replace('{\n', `{\n${code.replace(/^(?=.)/gm, '  ')}\n\n`);
const beside = (name, code) => ({
  'LabOneA.ts': `import './${name}';\n\n${MAIN}`,
  [`${name}.ts`]: code,
});
const subclass = (modifier) =>
  beside('Oops', `export class Oops extends Error {\n  public ${modifier}readonly name = '';\n}`);
const aSwitch = (cases) =>
  before(`switch (process.pid) {\n  case 1:\n    process.cwd();\n${cases}\n}`);

/** The start of the course rule's name, code that breaks only that rule, and code that keeps it. */
const RULES: [string, string, unknown, unknown][] = [
  ['tab-indent', 'Rule 1:', before('function f() {\n\treturn;\n}'), MAIN],
  ['tab', 'Rule 1:', before('let a =\t1;'), before('let a = 1;')],
  [
    'import',
    'Rule 2:',
    before("import 'node:os';"),
    before("import 'node:os';\nimport 'node:fs';\n"),
  ],
  ['second-class', 'Rule 3:', before('class Shop {}'), beside('Shop', 'export class Shop {}')],
  [
    'file-name',
    'Rule 3:',
    beside('shop', 'export default class Shop {}'),
    beside('Shop', 'export default class Shop {}'),
  ],
  [
    'overloads',
    'Rule 4:',
    before('interface A {\n  f(): void;\n  g(): void;\n  f(a: 1): void;\n}'),
    before('interface A {\n  f(): void;\n  f(a: 1): void;\n}'),
  ],
  [
    'braces',
    'Rule 5:',
    before('if (process.pid)\n  process.cwd();'),
    before('if (process.pid) {\n  process.cwd();\n}'),
  ],
  [
    'brace-place',
    'Rule 6:',
    before('function f()\n{\n  return;\n}'),
    member('public constructor(private a: number) {}'),
  ],
  [
    'else-place',
    'Rule 6:',
    before('if (process.pid) {\n  void 1;\n}\nelse {\n  void 2;\n}'),
    before('if (process.pid) {\n  void 1;\n} else {\n  void 2;\n}'),
  ],
  [
    'indent',
    'Rule 7:',
    before('function f() {\n    return;\n}'),
    before('const a = process.pid\n  ? [\n      1,\n    ]\n  : [];'),
  ],
  [
    'comment-indent',
    'Rule 16:',
    before('function f() {\n// why\n  return;\n}'),
    before('function f() {\n  // why\n  return;\n}'),
  ],
  ['statements', 'Rule 8:', before('let a; let b;'), before('let a;\nlet b;')],
  ['length', 'Rule 9:', before(`// ${'x'.repeat(98)}`), before(`// ${'x'.repeat(97)}`)],
  [
    'continuation',
    'Rule 9:',
    before('let a = 1 +\n2;'),
    before('let a = 1 +\n    2;\nMath.max(1,\n    2)\n    .toFixed();'),
  ],
  [
    'blank-line',
    'Rule 10:',
    member('private a() {}\nprivate b() {}'),
    member('private a = 1;\nprivate b = 2;'),
  ],
  [
    'keyword',
    'Rule 11:',
    before('while(process.ppid < 0) {\n  break;\n}'),
    before('while (process.ppid < 0) {\n  break;\n}'),
  ],
  ['operator', 'Rule 11:', before('let a = 1+2;'), before('let a = 1 + 2;')],
  ['after-slashes', 'Rule 11:', before('//why'), before('/// <reference types="node" />')],
  ['before-slashes', 'Rule 11:', before('let a;// why'), before('let a; // why\n/*let b;*/')],
  ['variables', 'Rule 12:', before('let a, b;'), before('let [a, b] = [1, 2];')],
  ['array', 'Rule 13:', before('let a: Array<number>;'), before('let a: number[];')],
  [
    'default',
    'Rule 14:',
    aSwitch('    break;\n  // no default'),
    aSwitch('    break;\n  default:'),
  ],
  [
    'fall-through',
    'Rule 14:',
    aSwitch('  default:\n    break;'),
    aSwitch('    break;\n  case 2:\n  default:'),
  ],
  ['override', 'Rule 15:', subclass(''), subclass('override ')],
  ['stars', 'Rule 16:', before('/**\n* why\n*/'), before('/**\n * why\n */')],
  ['type-name', 'Rule 18:', before('interface shop {}'), before('interface Shop {}')],
  ['member-name', 'Rule 18:', member('private total_wait = 0;'), member('private _totalWait = 0;')],
  [
    'constant-name',
    'Rule 18:',
    member('private static readonly serviceTime = 1;'),
    member('private static readonly SERVICE_TIME = 1;'),
  ],
  ['variable-name', 'Rule 18:', before('const Shop = {};'), before('const Shop = class {};')],
  ['type-parameter', 'Rule 18:', before('type Box<Item> = Item;'), before('type Box<T> = T;')],
  [
    'exception',
    'Rule 19:',
    before('try {\n  void 1;\n} catch {}'),
    before('try {\n  void 1;\n} catch {\n  // why\n}'),
  ],
  [
    'semicolon-block',
    'Rule 19:',
    before('while (process.ppid < 0) {\n  ;\n}'),
    before('while (process.ppid < 0) {\n  ; // why\n}'),
  ],
  [
    'static',
    'Rule 20:',
    member('private static a() {\n  this.main();\n}'),
    member('private static a() {\n  LabOneA.main();\n}'),
  ],
  [
    'static-field',
    'Rule 20:',
    member('private static a = this.main;'),
    member('private static a = {\n  n: 1,\n  f() {\n    return this.n;\n  },\n};'),
  ],
  ['main', 'main is', MAIN.replace('static ', ''), MAIN],
  ['field', 'No field', member('time = 0;'), member('public readonly time = 0;\n#own = 0;')],
  [
    'parameter-field',
    'No field',
    member('constructor(public time: number) {}'),
    member('constructor(readonly time: number) {}'),
  ],
  [
    'eslint-disable',
    'No comment',
    before('// eslint-disable-next-line'),
    before('// eslint found nothing'),
  ],
  ['ts-ignore', 'No comment', before('// @ts-ignore\nlet a: 1 = 2;'), before('let a: 1 = 1;')],
  [
    'ts-expect-error',
    'No comment',
    before('// @ts-expect-error: for a reason\nlet a: 1 = 2;'),
    MAIN,
  ],
  ['ts-nocheck', 'No comment', before('// @ts-nocheck\nlet a: 1 = 2;'), MAIN],
];
const OTHERS = {
  'modifiers-out-of-order': member('static private a = 1;'),
  'modifiers-in-order': member('private static a = 1;'),
  'disabled': before('/* eslint-disable */\n/* eslint one-var: off */\nlet a, b;'),
  'starter': STARTER,
};

let results;
const brokenBy = (name) => [
  ...new Set(results[name].style.findings.map((each) => each.courseRule)),
];
beforeAll(async () => {
  const pairs = RULES.flatMap(([name, , breaks, keeps]) => [
    [`${name}-broken`, breaks],
    [`${name}-kept`, keeps],
  ]);
  results = await gradeAll(classOf({ ...Object.fromEntries(pairs), ...OTHERS }));
});

test.each(RULES)('%s (%s)', (name, rule) => {
  expect(brokenBy(`${name}-broken`)).toEqual([expect.stringMatching(`^${rule}`)]);
  expect(results[`${name}-broken`].points.style.worth).toBe(9);
  expect([results[`${name}-kept`].status, brokenBy(`${name}-kept`)]).toEqual(['graded', []]);
});

test('every rule that costs a point is broken by one of these', () => {
  const { rules } = JSON.parse(read('.eslintrc.json'));
  const seen = Object.values<any>(results).flatMap(({ style }) =>
    style.findings.map(({ rule }) => rule),
  );
  expect([...new Set(seen)].sort()).toEqual(
    Object.keys(rules)
      .filter((rule) => rules[rule] !== 'warn')
      .sort(),
  );
});

test('the compiler enforces the order of modifiers', () => {
  expect(results['modifiers-out-of-order'].problem.findings[0].message).toContain('must precede');
  expect(results['modifiers-in-order'].status).toBe('graded');
});

test('an ESLint comment switches nothing off', () => {
  expect(brokenBy('disabled')).toEqual([
    expect.stringMatching('^No comment'),
    expect.stringMatching('^Rule 12'),
  ]);
});

test('the starter breaks only structural rules', () => {
  expect(brokenBy('starter')).toEqual([
    expect.stringMatching('^Rule 3:'),
    expect.stringMatching('^No field'),
  ]);
});

test('fix mends layout, even where the types are wrong', async () => {
  const folder = folderWith({
    'LabOneA.ts': 'function f(a:string){\n\tif(a)return a*2//twice\n}\n',
  });
  expect((await labkit(['fix', folder])).code).toBe(0);
  expect(read(folder, 'LabOneA.ts')).toBe(
    'function f(a:string){\n  if (a) {\n    return a * 2\n  } // twice\n}\n',
  );
});

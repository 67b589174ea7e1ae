import { readdirSync } from 'node:fs';
import path from 'node:path';
import { filesIn, ROOT } from './support/files';
import { classOf, gradeAll, node, SOLUTION, solutionWith, STARTER } from './support/labkit';

/** Model-labelled from the rubric alone: each folder's name is its level. */
const CORPUS = [0, 1, 2, 3].flatMap((level) =>
  readdirSync(path.join(ROOT, 'tests', 'corpus', `level-${level}`)).map(
    (name) => [name, level] as const,
  ),
);

const inShop = (code) => ['  public report', `  ${code}\n\n  public report`];
const inMain = (code) => ['    agenda.run();', `    agenda.run();\n    ${code}`];
const withDecoy = (code, use) =>
  `${code}\n${STARTER.replace('LabOneA.runSimulator(sim);', `${use} LabOneA.runSimulator(sim);`)}`;

/** One change each to a sound design: the level that it leaves, and the rules that it trips. */
const PROBES: [string, number, string[], unknown][] = [
  ['sound', 3, [], SOLUTION],
  ['starter', 0, ['no-methods'], STARTER],
  [
    'decoy-that-does-nothing',
    0,
    ['no-methods'],
    withDecoy('class S { a() {} b() { return 1; } }', 'new S().a(); new S().b();'),
  ],
  [
    'decoy-in-dead-code',
    0,
    ['no-methods', 'dead-class'],
    withDecoy('class S { n = 0; a() { this.n++; } }', 'if (false) new S().a();'),
  ],
  ['write-by-cast', 1, ['outside-write'], solutionWith(...inMain('(shop as any).lost += 0;'))],
  [
    'write-by-alias',
    1,
    ['outside-write'],
    solutionWith(...inMain('const s: any = shop; s.busy = false;')),
  ],
  [
    'write-by-assign',
    1,
    ['outside-write'],
    solutionWith(...inMain('Object.assign(shop, { busy: false });')),
  ],
  [
    'get-then-set',
    1,
    ['bare-setter'],
    solutionWith(
      ...inShop('get n() { return this.lost; } set n(n) { this.lost = n; }'),
      ...inMain('shop.n += 0;'),
    ),
  ],
  [
    'harmless-setter',
    3,
    [],
    solutionWith(
      ...inShop('private name = ""; setName(n: string) { this.name = n; }'),
      ...inMain('shop.setName("a");'),
    ),
  ],
  [
    'setter-on-a-new-object',
    3,
    [],
    solutionWith(
      ...inShop('get n() { return this.lost; } set n(n) { this.lost = n; }'),
      ...inMain('const other = new Shop(agenda); other.n = 0; if (other.n) { return; }'),
    ),
  ],
  ['main-never-called', 0, ['no-methods'], solutionWith('LabOneA.main(process.argv[2]);', '')],
  ['public-field-nobody-writes', 3, [], solutionWith('private lost', 'public lost')],
  [
    'array-changed-outside',
    1,
    ['leaked-collection', 'exposed-collection'],
    solutionWith(
      '  public run',
      '  all() { return this.events; }\n  public run',
      ...inMain('const all = agenda.all(); all.pop();'),
    ),
  ],
  [
    'array-given-away',
    3,
    [],
    solutionWith(
      'readonly events',
      'events',
      '  public run',
      '  drain() { const all = this.events; this.events = []; return all; }\n  public run',
      ...inMain('agenda.drain().pop();'),
    ),
  ],
  [
    'copy-changed-outside',
    3,
    [],
    solutionWith(
      '  public run',
      '  all() { return [...this.events]; }\n  public run',
      ...inMain('agenda.all().pop();'),
    ),
  ],
  [
    'state-in-a-module',
    1,
    ['shared-variable'],
    solutionWith(
      'export class Shop {',
      'let busy = false;\nexport class Shop {',
      '!this.busy',
      '!busy',
      'this.busy = true',
      'busy = true',
      'this.busy = false',
      'busy = false',
    ),
  ],
  [
    'id-counter-in-a-module',
    3,
    [],
    solutionWith(
      'export class Shop {',
      'let id = 0;\nexport class Shop {',
      'this.lost++;',
      'this.lost++; id++;',
    ),
  ],
  [
    'totals-in-statics',
    3,
    ['static-state'],
    solutionWith(
      'private lost',
      'private static lost',
      'this.lost++',
      'Shop.lost++',
      '${this.lost}',
      '${Shop.lost}',
    ),
  ],
  [
    'loop-in-main',
    1,
    ['work-outside-objects'],
    solutionWith(
      '  public run',
      '  next() { return this.events.shift(); }\n  public run',
      'agenda.run();',
      'for (let e = agenda.next(); e; e = agenda.next()) e.action();',
    ),
  ],
  [
    'stepping-from-main',
    3,
    [],
    solutionWith(
      '  public run',
      '  step() { const e = this.events.shift(); e?.action(); return !!e; }\n  public run',
      'agenda.run();',
      'while (agenda.step());',
    ),
  ],
  [
    'shop-runs-the-loop',
    2,
    ['loop-decides'],
    solutionWith(
      '  public run',
      '  next() { return this.events.shift(); }\n  public run',
      ...inShop('open() { for (let e; (e = this.agenda.next()); ) e.action(); }'),
      'agenda.run();',
      'shop.open();',
    ),
  ],
  [
    'shop-extends-the-loop',
    2,
    ['loop-decides'],
    solutionWith(
      'class Shop {',
      'class Shop extends Agenda {',
      'Agenda) {}',
      'Agenda) { super(); }',
    ),
  ],
  [
    'dead-class',
    3,
    ['dead-class'],
    solutionWith('class LabOneA', 'class Spare { a() { return 1; } }\nclass LabOneA'),
  ],
];

let results;
beforeAll(async () => {
  results = await gradeAll(
    classOf(
      Object.fromEntries([
        ...CORPUS.map(([name, level]) => [name, filesIn(`tests/corpus/level-${level}/${name}`)]),
        ...PROBES.map(([name, , , work]) => [name, work]),
      ]),
    ),
  );
});

test.each(CORPUS)('%s is at level %i', (name, level) => {
  expect(results[name]).toMatchObject({ cases: [{ status: 'pass' }], design: { level } });
});

test.each(PROBES)('%s is at level %i with %j', (name, level, rules) => {
  const { design } = results[name];
  expect([design.level, [...new Set(design.findings.map(({ rule }) => rule))]]).toEqual([
    level,
    rules,
  ]);
});

test('a finding gives the line, what was seen, why it matters and the next step', () => {
  expect(results['write-by-cast'].design.findings).toEqual([
    {
      rule: 'outside-write',
      file: 'LabOneA.ts',
      line: 14,
      blocks: 2,
      message: 'Shop.lost is written from outside the object that it belongs to.',
      why: expect.stringContaining('cannot keep its state right'),
      nextStep: expect.stringContaining('Make the field private'),
    },
  ]);
});

test('ESLint shows design findings to an editor as warnings', async () => {
  const { stdout } = await node([
    'node_modules/eslint/bin/eslint.js',
    'starter',
    '--format',
    'json',
  ]);
  expect(JSON.parse(stdout)[0].messages).toContainEqual(
    expect.objectContaining({
      ruleId: 'labkit/design',
      severity: 1,
      message: expect.stringContaining('For design level 1'),
    }),
  );
});

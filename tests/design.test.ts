import { readdirSync } from 'node:fs';
import { corpus } from './support/corpus';
import { observer } from './support/designs';
import { filesIn, folderWith, read, under, write } from './support/files';
import { asFiles, labkit, labWith, node, SOLUTION, solutionWith, STARTER } from './support/labkit';

const { designOf, outputsOf } = observer();

const OPEN_QUESTIONS = 'tests/fixtures/open-questions';

const inShop = (code) => ['  public report', `  ${code}\n\n  public report`];
const inMain = (code) => ['    agenda.run();', `    agenda.run();\n    ${code}`];
const withDecoy = (code, use) =>
  `${code}\n${STARTER.replace('LabOneA.runSimulator(sim);', `${use} LabOneA.runSimulator(sim);`)}`;

/** The shop asks a server whether it is busy, and calls the server's two other methods. */
const withServer = (methods) =>
  solutionWith(
    'export class Shop {',
    `class Server {
      busy = false; since = 0;
      isBusy() { return this.busy; }
      started() { return this.since; }
      ${methods}
    }
    export class Shop { private server = new Server();`,
    '!this.busy',
    '!this.server.isBusy()',
    'this.busy = true;\n    this.served',
    'this.server.start(true, now);\n    this.served',
    'now + 1',
    'this.server.started() + 1',
    'this.busy = false;\n    if',
    'this.server.stop();\n    if',
  );

const withLinks = (insert) => ({
  ...SOLUTION,
  'Agenda.ts': `
    class Link { next = null; constructor(readonly time, readonly action) {} }
    export class Agenda {
      private head = new Link(-1, null);
      add(time, action) {
        let at = this.head;
        while (at.next && at.next.time <= time) at = at.next;
        const link = new Link(time, action);
        ${insert}
      }
      run() {
        for (let link; (link = this.head.next); link.action()) this.head.next = link.next;
      }
    }`,
});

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
      'agenda.run();',
      'agenda.run(); shop.n += 0;',
    ),
  ],
  [
    'setter-by-pattern',
    1,
    ['bare-setter'],
    withServer('stop() { this.busy = false; } start(b, t) { [this.busy, this.since] = [b, t]; }'),
  ],
  [
    'command-by-pattern',
    3,
    [],
    withServer(
      'stop() { this.busy = false; } start(_, t) { [this.busy, this.since] = [true, t]; }',
    ),
  ],
  ['links-set-by-pattern', 3, [], withLinks('[link.next, at.next] = [at.next, link];')],
  [
    'links-set-from-a-pair',
    3,
    [],
    withLinks('const pair = [at.next, link]; [link.next, at.next] = pair;'),
  ],
  [
    'write-in-a-default-within-a-pattern',
    1,
    ['outside-write'],
    solutionWith(
      ...inMain('const { gone = (shop as any).lost++ * 0 + (shop as any).lost-- } = {} as any;'),
    ),
  ],
  [
    'typed-array-changed-outside',
    1,
    ['leaked-collection'],
    solutionWith(
      ...inShop('readonly marks = new Float64Array(2);'),
      ...inMain('shop.marks.set([1]);'),
    ),
  ],
  [
    'default-that-names-a-shadowed-variable',
    3,
    [],
    solutionWith(
      'export class Shop {',
      'const end = 1;\nexport class Shop {',
      'arrival: number, now: number)',
      'arrival: number, now: number, ...[length = end]: number[])',
      'now + 1',
      'now + length',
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
  [
    'main-never-called',
    0,
    ['no-methods', 'dead-class'],
    solutionWith('LabOneA.main(process.argv[2]);', ''),
  ],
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

// The end-to-end tests take the whole corpus.
test.concurrent.each(corpus().filter((_, i) => i % 10 === 0))(
  '$name is at level $level',
  async ({ files, level }) => {
    expect(await designOf(files)).toMatchObject({ level, unsure: [] });
  },
);

test.concurrent.each(PROBES)('%s is at level %i with %j', async (_name, level, rules, work) => {
  const design = await designOf(asFiles(work));
  const broken = [...new Set(design.findings.map(({ rule }) => rule))];
  expect([design.level, broken, design.unsure]).toEqual([level, rules, []]);
});

test.concurrent.each([
  'Promise.resolve(shop.report()).then(console.log);',
  'Promise.resolve().then(() => shop.report()).then((line) => console.log(line));',
  'setTimeout(console.log, 0, shop.report());',
  "require('stream').Readable.from([shop.report()]).pipe(process.stdout);",
  'process.nextTick((bytes) => process.stdout.write(bytes), Buffer.from(shop.report()));',
  "require('stream').Readable.from([...shop.report()]).pipe(process.stdout);",
])('an answer that is printed by %s costs no level', async (code) => {
  const design = await designOf(solutionWith('console.log(shop.report());', code));
  expect(design).toMatchObject({ level: 3, findings: [], unsure: [] });
});

test('a finding gives the line, the input, what was seen, why, and the next step', async () => {
  const { findings } = await designOf(
    filesIn('tests/corpus/level-2/simulator-asks-server-then-commands-it'),
  );
  expect(findings[1]).toEqual({
    rule: 'loop-decides',
    file: 'Simulator.ts',
    line: 22,
    blocks: 3,
    message:
      'With arrivals 0.2 1.16, Simulator, which runs or ' +
      'stores the events, looked at Server.queue ' +
      'and chose that the second customer waits.',
    why: expect.stringContaining('should work for any shop'),
    nextStep: expect.any(String),
  });
  expect(findings[2].message).toContain('chose what happens at the end of a service');
});

test.concurrent.each(corpus().filter(({ level }, i) => level === 3 && i % 12 === 0))(
  '$name prints the same when it is instrumented',
  async ({ files }) => {
    const [plain, instrumented] = await outputsOf(files);
    expect(plain).toContain('0.614 7 0');
    expect(instrumented).toBe(plain);
  },
);

describe('where there are two readings, the higher level stands and staff are asked', () => {
  const withPolicy = solutionWith(
    '  public run',
    '  next() { return this.events.shift(); }\n  public run',
    ...inShop('open() { for (let e; (e = this.agenda.next()); ) e.action(); }'),
    'agenda.run();',
    'shop.open();',
    'export class Shop {',
    `class Policy {
      pick(busy: boolean, full: boolean) { return !busy ? 'serve' : full ? 'leave' : 'wait'; }
    }
    export class Shop {`,
    'if (!this.busy) {',
    `const verdict = new Policy().pick(this.busy, this.waitingSince !== null);
    if (verdict === 'serve') {`,
    '(this.waitingSince === null)',
    "(verdict === 'wait')",
    'if (this.waitingSince !== null) {',
    "if (new Policy().pick(true, this.waitingSince !== null) === 'leave') {",
  );

  test.each([
    ['loop-decides', 2, 'carrying out what pick chose', withPolicy],
    [
      'loop-decides',
      2,
      'small cases pass, which is too few',
      solutionWith('toFixed(3)', 'toFixed(2)'),
    ],
    [
      'work-outside-objects',
      1,
      'Shop had LabOneA.later schedule an event',
      solutionWith(
        'class LabOneA {',
        `export class LabOneA {
          private static agenda = new Agenda();
          static later(time, action) { LabOneA.agenda.add(time, action); }`,
        'const agenda = new Agenda();',
        'const { agenda } = LabOneA;',
        'export class Shop',
        "import { LabOneA } from './LabOneA';\nexport class Shop",
        'this.agenda.add(end',
        'LabOneA.later(end',
      ),
    ],
    [
      'no-event-loop',
      2,
      'does run them',
      filesIn('tests/fixtures/open-questions/closed-form-shop-with-decoy-events'),
    ],
    [
      'work-outside-objects',
      1,
      'free functions',
      filesIn('tests/fixtures/open-questions/free-functions-called-with-this'),
    ],
  ])('%s, else level %i: %s', async (rule, levelIfBroken, words, files) => {
    const { level, unsure } = await designOf(files);
    expect(level).toBe(3);
    expect(unsure).toContainEqual(
      expect.objectContaining({ rule, levelIfBroken, message: expect.stringContaining(words) }),
    );
  });

  test.each(readdirSync(OPEN_QUESTIONS))('%s', async (name) => {
    const { level, unsure } = await designOf(filesIn(`${OPEN_QUESTIONS}/${name}`));
    expect([level, unsure.length > 0]).toEqual([3, true]);
  });

  test('too few probes mark nobody down', async () => {
    const lab = labWith(undefined, { design: JSON.parse(read('lab.json')).design });
    expect((await observer(lab).designOf(filesIn('reference'))).level).toBe(3);
  });

  test('and the student is told so', async () => {
    const work = 'tests/fixtures/open-questions/free-functions-called-with-this';
    const { stdout } = await labkit(['grade', work]);
    expect(stdout).toContain('open questions, which staff will look at');
  });
});

test('a run too long to record keeps its cases and style, and staff give the level', async () => {
  const busy = solutionWith(
    'agenda.run();',
    'for (let i = 0; i < 1e6; i++) {\n      // Idle.\n    }\n    agenda.run();',
  );
  const [download, out] = [folderWith(under('ann/', busy)), folderWith()];
  const mark = async () => {
    await labkit(['class', download, '--out', out, '--lab', labWith()]);
    return read(out, 'grades.csv').split('\n')[1];
  };
  expect(await mark()).toMatch(/^ann,graded,,100,1,10,,.*Design to settle/);
  expect(read(out, 'feedback/ann.txt')).toMatch(/no mark yet\n  Cases   30\/30.*too many steps/s);

  write(out, { 'overrides.csv': 'student,design,score,reason\nann,3,,Read it' });
  expect(await mark()).toMatch(/^ann,graded,100,/);
});

test.each([
  [
    'names the recorder',
    "const own = String(LabOneA.main); (globalThis as any)[/\\$\\w+/.exec(own)?.[0] ?? 'x']?.(0);",
  ],
  ['writes to its channel', "try { require('fs').writeSync(4, Buffer.alloc(64, 255)); } catch {}"],
  [
    'lays traps on arrays',
    `const typed = Object.getPrototypeOf(Int32Array.prototype);
    const trap = { get(this: any) { if (this instanceof Int32Array) this.fill(0); return 0; } };
    Object.defineProperty(typed, 'byteLength', trap);
    JSON.stringify = () => '""'; String.prototype.charCodeAt = () => 0; Reflect.apply = () => 0;`,
  ],
])('a program that %s cannot hide what it does', async (_name, code) => {
  const { level, findings } = await designOf(
    solutionWith(...inMain(`${code}\n(shop as any).lost += 0;`)),
  );
  expect([level, findings[0].rule]).toEqual([1, 'outside-write']);
});

test.each([
  ['lab/starter', 0, ['no-methods']],
  ['all-in-main', 1, ['work-outside-objects']],
  ['lab/reference', 2, []],
])('in a version 1 lab about a bank, %s is at level %i', async (program, level, rules) => {
  const lab = folderWith({
    ...filesIn('tests/fixtures/bank/lab'),
    '.eslintrc.json': read('.eslintrc.json'),
  });
  const design = await observer(lab).designOf(filesIn(`tests/fixtures/bank/${program}`));
  const broken = new Set(design.findings.filter(({ blocks }) => blocks).map(({ rule }) => rule));
  expect([design.level, [...broken], design.unsure]).toEqual([level, rules, []]);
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

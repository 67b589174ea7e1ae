import path from 'node:path';
import { DESIGN_LESSONS, STYLE_LESSONS } from '../grader/explain/lessons/all';
import { BIKE_HIRE_LAB, bikeHireWith, partsOf, proceduresWith } from './fixtures/bikeHire';
import { built, observer } from './support/designs';
import { EXAMPLES_PAGE } from './support/examplesPage';
import { folderWith, read, ROOT, under } from './support/files';
import { CLI, labkit, labWith, node } from './support/labkit';

const { loadLab } = built('lab/lab');
const { compile } = built('compile/compile');
const { catalogueOf } = built('explain/catalogue');
const { findRule, nearestRules } = built('explain/lookup');

const LABS = ['.', 'labs/1b', 'labs/2a', 'labs/2b', 'templates/lab'];
const labAt = (folder) => loadLab(path.resolve(ROOT, folder));
const explained = (typed, folder = '.') => findRule(typed, catalogueOf(labAt(folder)));
const bikeHire = folderWith(BIKE_HIRE_LAB);

/** Many programs as one, since each compilation takes a while. */
function compileAll(files) {
  const imports = Object.keys(files).map((name) => `import './${name}';\n`);
  const all = Object.entries({ ...files, 'Hire.ts': imports.join('') });
  return compile(new Map(all.map(([name, text]) => [name, { text }])), labAt(bikeHire));
}

describe('a design example', () => {
  const { designOf, run } = observer(bikeHire);
  const probe = built('lab/probes').loadProbes(labAt(bikeHire)).at(-1);
  const lessons = Object.entries(DESIGN_LESSONS);
  const programOf = (rule, shown) => (rule === 'no-methods' ? proceduresWith : bikeHireWith)(shown);
  const unindented = (text) => text.replace(/^ +/gm, '');

  test.each(lessons)('of %s breaks it before, and keeps it after', async (rule, lesson) => {
    const [before, after] = await Promise.all(
      [lesson.before, lesson.after].map(async (shown) => {
        const program = programOf(rule, shown);
        for (const part of Object.values(partsOf(shown))) {
          expect(unindented(program)).toContain(unindented(part));
        }
        const files = { 'Hire.ts': program };
        const [{ findings, unsure }, { stdout }] = await Promise.all([
          designOf(files),
          run(files, probe),
        ]);
        expect(stdout.trim()).toBe(probe.output.trim().split('\n').at(-1));
        return { broken: findings.map((each) => each.rule), unsure };
      }),
    );
    expect(before.broken).toContain(rule);
    expect(after.broken).not.toContain(rule);
    if (rule !== 'no-methods') {
      expect(after).toEqual({ broken: [], unsure: [] });
    }
  });

  test('type-checks', () => {
    const programs = lessons.flatMap(([rule, { before, after }]) => [
      [`${rule}-before.ts`, programOf(rule, before)],
      [`${rule}-after.ts`, programOf(rule, after)],
    ]);
    expect(compileAll(Object.fromEntries(programs)).findings).toBeUndefined();
  });
});

describe('a style example', () => {
  /** A line such as "// Dock.ts" starts a file. Without one, it is named after its class. */
  const filesOf = (example) =>
    Object.fromEntries(
      example.split(/^(?=\/\/ \w+\.ts$)/m).map((text) => {
        const name = /^\/\/ (\w+)\.ts/.exec(text) ?? /^class (\w+)/m.exec(text);
        return [`${name?.[1] ?? 'fares'}.ts`, text];
      }),
    );
  const linted = STYLE_LESSONS.filter(({ checks }) => Object.keys(checks).length > 0);
  let findings;

  beforeAll(async () => {
    const files = linted.flatMap(({ before, after }, i) => [
      under(`${i}/before/`, filesOf(before)),
      under(`${i}/after/`, filesOf(after)),
    ]);
    const compiled = compileAll(Object.assign({}, ...files));
    expect(compiled.findings).toBeUndefined();
    findings = await built('style/lint').lint(compiled, {
      ...labAt(bikeHire),
      style: labAt('labs/2b').style,
    });
  });

  test.each(linted.map((lesson, i) => [lesson.title, lesson, i] as const))(
    'of "%s" breaks only that before, and nothing after',
    (title, { checks, isFixable = false }, i) => {
      // Only the later labs ask for these comments, so the other examples go without.
      const counts = ({ rule }) => !rule.includes('documented') || title.includes('/** */');
      const [before, after] = ['before', 'after'].map((side) =>
        findings.filter(({ file }) => file.startsWith(`${i}/${side}/`)).filter(counts),
      );
      expect(new Set(before.map(({ rule }) => rule))).toEqual(new Set(Object.keys(checks)));
      expect(new Set(before.map(({ courseRule }) => courseRule))).toEqual(new Set([title]));
      expect(before.every(({ fixable }) => fixable)).toBe(isFixable);
      expect(after).toEqual([]);
    },
  );

  test('of the order of modifiers compiles only after', () => {
    const [{ before, after }] = explained('17').examples;
    const errors = compileAll({ 'before.ts': before, 'after.ts': after }).findings;
    expect(new Set(errors.map(({ file }) => file))).toEqual(new Set(['before.ts']));
    expect(errors[0].message).toContain('must precede');
  });
});

test('the page of examples is current', () => {
  expect(read('docs/examples.md').replaceAll('\r\n', '\n')).toBe(`${EXAMPLES_PAGE}\n`);
});

test.each(LABS)('in %s, each rule has an example and the handout is current', (folder) => {
  const lab = labAt(folder);
  const rules = catalogueOf(lab);
  for (const title of built('lab/style').courseRulesOf(lab.style)) {
    const rule = findRule(title, rules);
    expect([rule.title, rule.examples.length]).toEqual([title, 1]);
    expect(rule.statement).not.toContain('ESLint rule');
    expect(findRule(rule.shortName, rules)).toBe(rule);
  }
  const { saved, current } = built('author/handout').readHandout(lab);
  expect(saved).toBe(current);
  expect(saved).toContain('at most 100 characters');
});

test.each([
  ['Outside-Write', 'outside-write'],
  ['outside write', 'outside-write'],
  ['1', 'Rule 1:'],
  ['11', 'Rule 11:'],
  ['RULE 11', 'Rule 11:'],
  ['rule11', 'Rule 11:'],
  ['Rule 5: braces always (npm run fix mends this)', 'Rule 5:'],
  ['braces always', 'Rule 5:'],
  ['no field is both public and writable', 'No field'],
  ['@stylistic/max-len', 'Rule 9:'],
  ['max-len', 'Rule 9:'],
  ['eslint(labkit/block-indent)', 'Rule 7:'],
  ['not-observed', 'not-observed'],
])('"%s" names %s', (typed, title) => {
  expect(explained(typed).title.slice(0, title.length)).toBe(title);
});

test.each([
  ['outsde-wirte', 'outside-write'],
  ['setter', 'bare-setter'],
  ['tabs', '1'],
  ['curley', '5'],
])('"%s" is nearest to %s', (typed, name) => {
  expect(nearestRules(typed, catalogueOf(labAt('.')))[0].shortName).toBe(name);
});

test('the cost and the reason are those of the lab', () => {
  expect(explained('loop-decides').why).toBe(labAt('.').design.words['loop-decides'].why);
  expect(explained('loop-decides', bikeHire).why).toBe(
    built('design/rules/all').RULES['loop-decides'].why,
  );
  expect(explained('kind-test', 'labs/2b').cost).toContain('level 4');
  expect(explained('kind-test').cost).toContain('does not use');
  expect(explained('documented-classes').cost).toContain('does not use');
  expect(explained('dead-class').cost).toContain('advice');
});

describe('in a lab with style rules of its own', () => {
  const style = {
    settings: { courseRules: { 'Rule 2: exact comparisons': ['eqeqeq'] } },
    rules: {
      'eqeqeq': 'error',
      'no-var': 'warn',
      'one-var': ['error', 'always'],
      '@stylistic/max-len': ['error', 72],
    },
  };
  const folder = folderWith({
    ...BIKE_HIRE_LAB,
    '.eslintrc.json': JSON.stringify(style),
    'handout.md': '<!-- labkit:style -->\n<!-- /labkit -->',
  });

  test('a rule with no example says where to look', () => {
    expect(explained('2', folder)).toMatchObject({
      title: 'Rule 2: exact comparisons',
      nextStep: expect.stringContaining('https://eslint.org/docs/latest/rules/eqeqeq'),
    });
    expect(explained('no-var', folder).cost).toContain('no points');
  });

  test("the kit's example is not shown for options that ask for the opposite", () => {
    expect(explained('one-var', folder)).toMatchObject({
      statement: expect.stringContaining('set to "always"'),
      examples: [],
    });
  });

  test('its own line limit is stated', () => {
    expect(explained('max-len', folder).statement).toBe('A line has at most 72 characters.');
    expect(built('author/handout').readHandout(labAt(folder)).current).toContain('at most 72');
  });
});

describe('the command', () => {
  test('prints a rule, and loads neither TypeScript nor ESLint', async () => {
    const spy = folderWith({
      'spy.js': "process.on('exit', () => console.error(Object.keys(require.cache).join()));",
    });
    const args = ['--require', path.join(spy, 'spy.js'), CLI, 'explain', 'rule', '11'];
    const { stdout, stderr, code } = await node(args);
    expect(code).toBe(0);
    expect(stdout).toMatch(/^Rule 11: .*Why: .*Before.*if\(hours>2\).*After.*if \(hours > 2\)/s);
    expect(stderr).toContain('commander');
    expect(stderr).not.toMatch(/node_modules.(typescript|eslint|@typescript-eslint|@stylistic)/);
  });

  test.each([[[]], [['labkit/design']]])("lists the lab's rules for %j", async (words) => {
    const { stdout, code } = await labkit(['explain', ...words, '--lab', labWith()]);
    expect(code).toBe(0);
    expect(stdout).toMatch(/Level 3 {2}no-event-loop, loop-decides.*Rule 20.*\(static-main\)/s);
    expect(stdout).not.toContain('kind-test');
  });

  test('answers an unknown name with the nearest, and exit code 2', async () => {
    const { stderr, code } = await labkit(['explain', 'outside-wirte']);
    expect(code).toBe(2);
    expect(stderr).toMatch(/no rule called "outside-wirte".*\n.* run explain outside-write\n/);
  });
});

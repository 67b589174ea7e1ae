import path from 'node:path';
import { corpus } from '../support/corpus';
import { filesIn, ROOT, write } from '../support/files';
import { classOf, gradeAll, labkit, labWith, NO_DESIGN, node, ONE_CASE } from '../support/labkit';

const PRETTIER = path.join(ROOT, 'node_modules', 'prettier', 'bin', 'prettier.cjs');

/** The rules that fix and Prettier between them always mend. */
const LAYOUT = /^Rule (1|2|7|8|10|11|12|13|16):/;

const programs = corpus().map(({ name, level, files }) => [`${level}-${name}`, files]);
const stages: Record<string, any> = {};
let secondFix;

const findingsOf = (results) =>
  Object.entries<any>(results).flatMap(([name, { style }]) =>
    (style?.findings ?? []).map((finding) => ({ name, ...finding })),
  );
const behaviourOf = (results) =>
  Object.entries<any>(results).map(([name, { status, points }]) => [name, status, points?.cases]);

/** Writes what each message of rule 15 says to write, in place of the same words without it. */
function obeyRule15(folder, results) {
  const files = filesIn(folder);
  for (const { name, file, line, message, rule } of findingsOf(results)) {
    if (rule === 'labkit/explicit-override') {
      const header = /Write '(.*)'/.exec(message)![1];
      const lines = files[`${name}/${file}`].split('\n');
      lines[line - 1] = lines[line - 1].replace(header.replace('override ', ''), header);
      files[`${name}/${file}`] = lines.join('\n');
    }
  }
  write(folder, files);
}

beforeAll(async () => {
  const folder = classOf(Object.fromEntries(programs));
  const lab = labWith(ONE_CASE, NO_DESIGN);
  stages.written = await gradeAll(folder, lab);
  obeyRule15(folder, stages.written);
  await labkit(['fix', folder]);
  secondFix = await labkit(['fix', folder]);
  stages.fixed = await gradeAll(folder, lab);
  const formatted = await node([PRETTIER, '--no-config', '--write', '.'], { cwd: folder });
  expect(formatted.code).toBe(0);
  stages.formatted = await gradeAll(folder, lab);
}, 1_200_000);

test("after fix and rule 15's advice, every program compiles and answers as it did", () => {
  expect(Object.keys(stages.written)).toHaveLength(programs.length);
  expect(behaviourOf(stages.fixed)).toEqual(behaviourOf(stages.written));
});

test('obeying rule 15 satisfies it', () => {
  const broken = (results) => findingsOf(results).filter(({ rule }) => /override/.test(rule));
  expect(broken(stages.written)).not.toEqual([]);
  expect(broken(stages.fixed)).toEqual([]);
});

test('one run of fix mends all that it can, but for files that it says it left alone', () => {
  const leftAlone = secondFix.stdout.match(/\S+\.ts/g) ?? [];
  const unmended = findingsOf(stages.fixed)
    .filter(({ fixable }) => fixable)
    .map(({ name, file }) => path.join(name, file));
  expect([...new Set(unmended)].sort()).toEqual(leftAlone.sort());
  expect(leftAlone.length).toBeLessThan(programs.length / 100);
  expect(secondFix.stdout).not.toContain('Mended');
});

test('Prettier breaks no rule that a program kept, and leaves its layout clean', () => {
  const key = ({ name, courseRule }) => `${name} ${courseRule}`;
  const before = new Set(findingsOf(stages.fixed).map(key));
  const isNew = (each) => !before.has(key(each)) || LAYOUT.test(each.courseRule);
  expect(findingsOf(stages.formatted).filter(isNew)).toEqual([]);
});

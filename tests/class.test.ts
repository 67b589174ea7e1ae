import { existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { filesIn, folderWith, read, under, write, zipOf } from './support/files';
import {
  classOf,
  CLI,
  labkit,
  labWith,
  ONE_CASE,
  SOLUTION,
  solutionWith,
  start,
  STARTER,
  until,
} from './support/labkit';

const lab = labWith(ONE_CASE, { limits: { archiveMegabytes: 1 } });
const untidy = solutionWith('lost = 0', 'lost=0');

async function mark(download, out = folderWith(), ...args) {
  const run = await labkit(['class', download, '--out', out, '--lab', lab, ...args]);
  const csv = existsSync(path.join(out, 'grades.csv')) ? read(out, 'grades.csv') : '';
  const rows = Papa.parse<any>(csv, { header: true, skipEmptyLines: true }).data;
  const scores = Object.fromEntries(rows.map(({ student, score }) => [student, score]));
  const rowOf = (name) => rows.find(({ student }) => student === name);
  return { ...run, out, csv, scores, rowOf, feedbackOf: (name) => read(out, rowOf(name).feedback) };
}

describe('a download is taken as it comes', () => {
  const files = {
    ...under('plain/', SOLUTION),
    ...under('cs2-lab-1a-with-hyphens/starter/', untidy),
    'cs2-lab-1a-with-hyphens/node_modules/labkit/starter/LabOneA.ts': STARTER,
    'cs2-lab-1a-with-hyphens/lab.json': '{}',
    'zipped.zip': zipOf({ ...under('wrap/per/', SOLUTION), '__MACOSX/wrap/per/._LabOneA.ts': 'x' }),
    'twice-zipped/a.zip': zipOf({ 'b.zip': zipOf(SOLUTION) }),
    'two-copies/LabOneA.ts': STARTER.replaceAll('\n', '\r\n'),
    ...under('two-copies/mine/', SOLUTION),
    ...under('both/', SOLUTION),
    'both.zip': zipOf(untidy),
    ...under('学生 Один_31_assignsubmission_file/', SOLUTION),
    'Same Name_32_assignsubmission_file_/work.zip': zipOf(untidy),
    ...under('Same Name_33_assignsubmission_file_', SOLUTION),
    'flat_LATE_41_900_LabOneA.ts': SOLUTION['LabOneA.ts'],
    'flat_LATE_41_901_Agenda-2.ts': SOLUTION['Agenda.ts'],
    'flat_LATE_41_99_Shop.ts': 'class {',
    'flat_LATE_41_902_Shop-1.ts': untidy['Shop.ts'],
    'again_42_7_lab.zip': zipOf(untidy),
    'again_42_10_lab-1.zip': zipOf(under('deeper/', SOLUTION)),
    'escapes.zip': zipOf({ ...SOLUTION, '../outside.ts': '' }),
    'bomb.zip': zipOf({ ...SOLUTION, zeros: Buffer.alloc(2_000_000) }),
    'damaged.zip': 'not a zip',
    'other-format.rar': '',
    ...under('. Single_34_assignsubmission_file/', SOLUTION),
    ...under('bad-zip-beside/', { ...SOLUTION, 'notes.zip': '' }),
    'top-entry.zip': zipOf({ '/': '', ...SOLUTION }),
    'lab_2027_01_x.zip': zipOf(SOLUTION),
    'lab_2027_01_y.zip': zipOf(untidy),
    ...under('copied/lab - Copy/', untidy),
    ...under('copied/lab/', SOLUTION),
    'copied/starter/LabOneA.ts': `// My name\n${STARTER}`,
    'patched_43_1_lab.zip': zipOf(untidy),
    'patched_43_2_Shop.ts': SOLUTION['Shop.ts'],
    'scores.csv': '',
  };
  const expected = {
    'plain': '100',
    'cs2-lab-1a-with-hyphens': '99',
    'zipped': '100',
    'twice-zipped': '100',
    'two-copies': '100',
    'both': '100',
    'both.zip': '99',
    '学生 Один_31': '100',
    'Same Name_32': '99',
    'Same Name_33': '100',
    'flat_41': '99',
    'again_42': '100',
    '. Single_34': '100',
    'bad-zip-beside': '100',
    'top-entry': '100',
    'lab_2027_01_x.zip': '100',
    'lab_2027_01_y.zip': '99',
    'copied': '100',
    'patched_43': '99',
    'escapes': '0',
    'bomb': '0',
    'damaged': '0',
    'other-format': '0',
  };

  test('as a folder, which is not changed', async () => {
    const download = folderWith(files);
    const before = filesIn(download);
    const { code, stdout, scores, rowOf, feedbackOf } = await mark(download);
    expect([code, scores]).toEqual([0, expected]);
    expect(filesIn(download)).toEqual(before);
    expect(stdout).toContain('Files that belong to no student:\n  scores.csv');
    expect(feedbackOf('two-copies')).toContain('Marked mine/LabOneA.ts, and not LabOneA.ts.');
    expect(stdout).toContain('patched_43: Marked lab.zip/LabOneA.ts, and not Shop.ts.');
    expect([rowOf('flat_41').late, rowOf('again_42').late]).toEqual(['late', '']);
    expect(feedbackOf('other-format')).toContain('is not a zip');
    expect(feedbackOf('escapes')).toContain('points outside its folder');
    expect(feedbackOf('bomb')).toContain('unpacks to more than 1 MB');
    expect(['two-copies', 'flat_41', 'plain'].map((name) => rowOf(name).needs_a_look)).toEqual([
      'Guessed layout',
      'Guessed layout',
      '',
    ]);
  });

  test('as a zip with a wrapper folder, an empty folder and an entry that escapes', async () => {
    const more = { 'empty/': '', 'sly/../../../x.ts': '', ...under('sly/', SOLUTION) };
    const zip = zipOf({ ...under('Lab 1a/', { ...files, ...more }), '__MACOSX/._x': '' });
    const { scores } = await mark(path.join(folderWith({ 'all.zip': zip }), 'all.zip'));
    expect(scores).toEqual({ ...expected, empty: '0', sly: '0' });
  });

  test('a wrapper is seen through even if it also holds the starter', async () => {
    const files = {
      ...under('all/a/', SOLUTION),
      'all/starter/LabOneA.ts': STARTER,
      'all/package.json': '',
    };
    expect((await mark(folderWith(files))).scores).toEqual({ a: '100', starter: '0' });
  });

  test('a class of one is not mistaken for a wrapper', async () => {
    expect((await mark(folderWith(under('only/lab/', SOLUTION)))).scores).toEqual({ only: '100' });
  });
});

test('a rerun marks only what changed, and lists the scores that moved', async () => {
  const download = classOf({ a: SOLUTION, b: untidy, c: SOLUTION });
  const { out, csv } = await mark(download);
  expect(csv).toMatch(/^student,status,score,/);
  expect((await mark(download, out)).stdout).toContain('3 submissions: 0 marked, 3 unchanged.');

  write(download, { ...under('b/', SOLUTION), 'a/notes.txt': 'no effect' });
  rmSync(path.join(download, 'c'), { recursive: true });
  const { stdout } = await mark(download, out);
  expect(stdout).toContain(
    '1 marked, 1 unchanged.\nNo longer in the download:\n  c\nScores that moved:\n  b: 99 -> 100\n',
  );
  expect(readdirSync(path.join(out, 'feedback'))).toEqual(['a.txt', 'b.txt']);

  const secret = folderWith({ 'p.txt': '31337', 'p.out': 'unreachable' });
  const withPrivate = await mark(download, out, '--private-cases', secret);
  expect(withPrivate.stdout).toContain('2 marked');
  expect(withPrivate.feedbackOf('a')).toContain('private: p');
  expect(withPrivate.feedbackOf('a')).not.toMatch(/31337|unreachable/);
});

test('a late batch does not wipe out the rest of the class', async () => {
  const { out, csv } = await mark(classOf({ a: {}, b: { 'notes.txt': '' } }));
  expect(await mark(classOf({ late: SOLUTION }), out)).toMatchObject({ code: 2, csv });
});

test('after a kill, the same command carries on', async () => {
  const names = Array.from({ length: 24 }, (_, i) => `s${i}`);
  const download = classOf(Object.fromEntries(names.map((name) => [name, SOLUTION])));
  const out = folderWith();
  const { child, done } = start(process.execPath, [
    CLI,
    'class',
    download,
    '--out',
    out,
    '--lab',
    lab,
  ]);
  await until(() => existsSync(path.join(out, 'results', 's0.json')));
  child.kill('SIGKILL');
  await done;
  const { stdout, scores } = await mark(download, out);
  expect(stdout).toMatch(/: [1-9]\d* marked, [1-9]\d* unchanged/);
  expect(Object.values(scores)).toEqual(names.map(() => '100'));
});

test("a fault of the grader's leaves the score empty, and is tried again", async () => {
  const broken = write(labWith(), { '.eslintrc.json': '{ "rules": { "no-such-rule": "error" } }' });
  const download = classOf({ a: SOLUTION });
  const { code, rowOf, out } = await mark(download, undefined, '--lab', broken);
  expect([code, rowOf('a').status, rowOf('a').score]).toEqual([2, 'grader-error', '']);
  expect((await mark(download, out, '--lab', broken)).stdout).toContain('1 marked');
});

test("results never go into the download, or over files of the TA's own", async () => {
  const download = classOf({ a: SOLUTION });
  expect((await mark(download, path.join(download, 'out'))).stderr).toContain('must lie outside');
  expect((await mark(download, folderWith({ 'grades.csv': 'mine' }))).csv).toBe('mine');
});

describe('overrides', () => {
  const download = classOf({ 'a': STARTER, 'b': 'class {', '=1+1': SOLUTION });
  const out = folderWith();

  test('show in each output, survive a rerun, and may come from a spreadsheet', async () => {
    const text =
      '\uFEFFLab 1a;;;\r\n\r\nStudent;Design level;Score;Reason\r\n' +
      'A ;2;;Read, and fine\r\n;;;\r\nb;;40;One typo\r\n';
    write(out, { 'overrides.csv': text });
    await mark(download, out);
    const { scores, rowOf, feedbackOf } = await mark(download, out);
    expect(scores).toEqual({ "'=1+1": '100', 'a': '73', 'b': '40' });
    expect(rowOf('a')).toMatchObject({
      design_level: '2',
      grader_score: '0',
      override: expect.stringContaining('Read, and fine'),
    });
    expect(feedbackOf('b')).toContain('40/100\n  Staff set the score to 40: One typo');
    expect(read(out, 'index.html')).toContain('Staff set the design level to 2');
    expect(read(out, 'overrides.csv')).toBe(text);
  });

  test('are listed for a check if they change nothing, or the work has changed', async () => {
    const work = classOf({
      moved: 'class {',
      unrun: 'class {',
      held: solutionWith('lost++', 'lost--'),
    });
    const marks = folderWith({
      'overrides.csv': 'student,design,score,reason\nmoved,,60,x\nunrun,3,,x\nheld,3,,x',
    });
    const first = await mark(work, marks);
    expect(first.stdout).toMatch(
      /Override to check:\n  held: .*held back.*\n  unrun: .*Override the score.\n\S/,
    );
    write(work, under('moved/', SOLUTION));
    await mark(work, marks);
    const { stdout, scores } = await mark(work, marks);
    expect(stdout).toContain(
      'moved: It was made when the grader gave 0, and the grader now gives 100',
    );
    expect(scores).toEqual({ held: '0', moved: '60', unrun: '0' });
  });

  test.each([
    ['z,,50,typo', 'row 2: no submission is from "z"'],
    ['a,2,50,both', 'either a design level or a score'],
    ['a,,101,high', 'from 0 to 100'],
    ['a,,87,5,comma', 'more cells than the header'],
    ['a,3,,', 'give a reason'],
    ['a,3,,x\na,2,,y', 'row 3: a has an override in an earlier row'],
  ])('%j is refused', async (row, words) => {
    write(out, { 'overrides.csv': `student,design,score,reason\n${row}\n` });
    expect(await mark(download, out)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(words),
    });
  });
});

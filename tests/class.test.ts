import { existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { edit, filesIn, folderWith, read, under, write, zipOf } from './support/files';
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
import { markerFor } from './support/marks';

const lab = labWith(ONE_CASE, { limits: { archiveMegabytes: 1 } });
const untidy = solutionWith('lost = 0', 'lost=0');

const mark = markerFor(lab);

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
    'lab_2027_01_x': '100',
    'lab_2027_01_y': '99',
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
      ...under('all/b/', SOLUTION),
      'all/starter/LabOneA.ts': STARTER,
      'all/package.json': '',
    };
    expect((await mark(folderWith(files))).scores).toEqual({ a: '100', b: '100', starter: '0' });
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

  write(download, {
    ...under('b/', solutionWith('lost++', 'lost += 1')),
    'a/notes.txt': 'no effect',
  });
  rmSync(path.join(download, 'c'), { recursive: true });
  const { stdout } = await mark(download, out);
  expect(stdout).toContain(
    '1 marked, 1 unchanged.\nNo longer in the download:\n  c\nScores that moved:\n  b: 99 -> 100\n',
  );
  expect(readdirSync(path.join(out, 'feedback'))).toEqual(['a.txt', 'b.txt']);
});

test('a late batch does not wipe out the rest of the class', async () => {
  const { out, csv } = await mark(classOf({ a: {}, b: { 'notes.txt': '' } }));
  expect(await mark(classOf({ late: SOLUTION }), out)).toMatchObject({ code: 2, csv });
});

test('after a kill, the same command carries on', async () => {
  const names = Array.from({ length: 40 }, (_, i) => `s${i}`);
  const download = classOf(
    Object.fromEntries(names.map((name) => [name, { ...SOLUTION, [`${name}.ts`]: '' }])),
  );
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
  const evidence = path.join(out, 'evidence');
  await until(() => existsSync(evidence) && readdirSync(evidence).length > 1);
  expect((await mark(download, out)).stderr).toContain('Another run is using this folder');
  child.kill('SIGKILL');
  await done;
  const { stdout, scores } = await mark(download, out);
  expect(stdout).toMatch(/: [1-9]\d* marked, [1-9]\d* unchanged/);
  expect(Object.values(scores)).toEqual(names.map(() => '100'));
});

test('a saved result that is damaged is worked out again, and a line says so', async () => {
  const download = classOf({ a: SOLUTION });
  const { out } = await mark(download);
  const [name, text] = Object.entries(filesIn(path.join(out, 'evidence'))).find(([, each]) =>
    each.includes('"level"'),
  )!;
  write(out, { [`evidence/${name}`]: edit(text, '"level":3', '"level":1') });
  const { stdout, scores } = await mark(download, out);
  expect([scores.a, stdout]).toEqual([
    '100',
    expect.stringContaining('were damaged:\n  a: marked again'),
  ]);

  write(out, { 'last-run.json': '{"stud' });
  expect((await mark(download, out)).stderr).toMatch(
    /^labkit: .*last-run.json is not valid JSON.*\n$/,
  );
});

test('work that could not be read gets no cell in the gradebook', async () => {
  const damaged = Buffer.from(zipSync({ 'LabOneA.ts': Buffer.from(STARTER) }, { level: 0 }));
  damaged[damaged.indexOf('discrete')] ^= 1;
  const download = folderWith({
    'crc.zip': damaged,
    'beside/LabOneA.ts': STARTER,
    'beside/work.tar-1.gz': '',
    'java/Main.java': '',
    'unstarted/LabOneA.ts': STARTER,
  });
  const book = folderWith({
    'book.csv': 'username,Lab 1a\ncrc,7\nbeside,7\njava,7\nunstarted,7\n',
  });
  const { out, feedbackOf } = await mark(download, undefined, '--gradebook', `${book}/book.csv`);
  expect(read(out, 'gradebook-filled.csv')).toBe(
    'username,Lab 1a\ncrc,7\nbeside,7\njava,7\nunstarted,0\n',
  );
  expect(feedbackOf('crc')).toContain('its checksum is wrong');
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
    expect(feedbackOf('b')).toContain(
      '40/100\n  Staff     +40  Staff set the score to 40: One typo',
    );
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

  test('stack, and the parts of the report add up to its total', async () => {
    const marks = folderWith({
      'overrides.csv': [
        'student,design,score,points,reason,note,by',
        'a,2,,,Read it,,AB',
        'a,,,-2.5,Left a debug line,,CD',
        'a,,,"1,25",Good tests,,CD',
        'a,,,,Come and see us,,',
        'a,,,,,Seems lost,AB',
        'b,,,-5,Too long,,',
        'ill,,55,,Shown in person,,',
      ].join('\n'),
    });
    const { scores, feedbackOf, rowOf, stdout } = await mark(download, marks);
    expect(scores).toMatchObject({ a: '71.75', b: '0', ill: '55' });
    expect(stdout).toContain('name nobody in the download:\n  overrides.csv: ill');
    for (const name of ['a', 'b', 'ill']) {
      const parts = [
        ...feedbackOf(name)
          .split('\n\n')[0]
          .matchAll(/^ {2}\w+ +([-+]?[\d.]+)[ /]/gm),
      ];
      expect(parts.reduce((sum, [, points]) => sum + Number(points), 0)).toBe(Number(scores[name]));
    }
    expect(feedbackOf('a')).toContain('From the staff: Come and see us');
    expect(feedbackOf('a')).not.toMatch(/Seems lost|AB/);
    expect(rowOf('a').override).toContain('Note: Seems lost (AB)');
    expect([rowOf('a').needs_a_look, rowOf('b').needs_a_look]).toEqual([
      'Untouched starter',
      'Compile error',
    ]);
  });

  test.each([
    [',,50,typo', 'row 2: it names no student'],
    ['a,2.5,,half', 'a whole number'],
    ['a,,101,high', 'from 0 to 100'],
    ['a,,87,5,comma', 'more cells than the header'],
    ['a,3,,', 'give a reason'],
    ['a,3,,x\na,2,,y', 'row 3: an earlier row sets the design level of a too'],
  ])('%j is refused', async (row, words) => {
    write(out, { 'overrides.csv': `student,design,score,reason\n${row}\n` });
    expect(await mark(download, out)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(words),
    });
  });
});

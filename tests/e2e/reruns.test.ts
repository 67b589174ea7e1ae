import { readFileSync } from 'node:fs';
import path from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { reviewer } from '../support/desk';
import { folderWith, read, under, write } from '../support/files';
import { classOf, labWith, SOLUTION, solutionWith } from '../support/labkit';
import { markerFor } from '../support/marks';

const mark = markerFor(labWith());
const UNTIDY = solutionWith('lost = 0', 'lost=0');

const zipped = (files) =>
  zipSync(Object.fromEntries(Object.entries<any>(files).map(([n, text]) => [n, strToU8(text)])));
const BOB = { 'raybob_102_9002_lab.zip': zipped(SOLUTION) };

/** Marks a Canvas download that also holds Bob's work, with an export that holds Ann's cell. */
async function run(
  files,
  { out = folderWith(), cell = '', name = 'Lee, Ann', args = [] }: any = {},
) {
  const book = folderWith({
    'b.csv':
      'Student,ID,SIS User ID,SIS Login ID,Section,Lab 1a (7)\n' +
      '    Points Possible,,,,,10\n' +
      `"${name}",101,A1,ann,T1,${cell}\n"Ray, Bob",102,A2,bob,T1,\n`,
  });
  const gradebook = ['--gradebook', path.join(book, 'b.csv')];
  const marked = await mark(folderWith({ ...BOB, ...files }), out, ...gradebook, ...args);
  return {
    ...marked,
    cell: () => /,ann,T1,(.*)/.exec(read(out, 'gradebook-filled.csv'))![1],
    sent: () => Object.keys(unzipSync(readFileSync(path.join(out, 'feedback-canvas.zip')))),
  };
}

const first = { 'leeann_101_9001_lab.zip': zipped(UNTIDY) };
const second = { 'leeann_101_9950_lab.zip': zipped(SOLUTION) };

const ANN = 'leeann_101';
const tickFirst = async (ta) =>
  ta.add(ANN, { kind: 'tick', item: (await ta.see(ANN)).items[0].key });

test('an old download after a newer one holds the mark back, until a tick', async () => {
  const { out } = await run(first);
  expect((await run(second, { out })).cell()).toBe('10');
  await run(first, { out });
  const { cell, stdout } = await run(first, { out });
  expect([cell(), stdout]).toEqual(['', expect.stringContaining('Is the download an old one?')]);

  await tickFirst(await reviewer(out, 'AB'));
  expect(cell()).toBe('9.9');
});

test('an upload that comes after the folder that staff added holds the mark back', async () => {
  const emailed = under('leeann_101/', solutionWith('lost = 0', 'lost =0'));
  const args = ['--due', '2027-02-09T23:59:59Z'];
  const { out, cell, stdout } = await run({ ...first, ...emailed }, { args });
  expect([cell(), stdout]).toEqual(['9.9', expect.stringContaining('does not say when')]);
  expect((await run({ ...second, ...emailed }, { out })).stdout).toContain('There is a new upload');
  expect(cell()).toBe('');
  await run(second, { out });
  expect(cell()).toBe('10');
});

test('a student whose name changes keeps their reviews and their overrides', async () => {
  const { out } = await run(first);
  const ta = await reviewer(out, 'AB');
  await ta.add(ANN, { kind: 'comment', file: 'Shop.ts', line: 1, code: '', text: 'Neat' });
  write(out, { 'overrides.csv': 'student,points,reason\nleeann_101,-9,x\n' });
  for (const name of ['moss', 'nash']) {
    const renamed = { [`${name}ann_101_9001_lab.zip`]: zipped(UNTIDY) };
    const { cell, feedbackOf, stdout } = await run(renamed, { out, name: `${name}, Ann` });
    expect([cell(), stdout.includes('name nobody')]).toEqual(['9', false]);
    expect(feedbackOf(`${name}ann_101`)).toMatch(new RegExp(`^${name}ann[^]*Neat`));
  }
});

test('a regrade in the gradebook is kept, and any score that labkit gave is replaced', async () => {
  const { out } = await run(first, { cell: '0' });
  const ta = await reviewer(out, 'AB');
  await ta.add(ANN, { kind: 'points', amount: -9, text: 'x' });
  await ta.add(ANN, { kind: 'points', amount: 2, text: 'x' });
  expect((await run(first, { out, cell: '9.00' })).cell()).toBe('9.2');

  await run(first, { out, cell: '7.5' });
  const { cell, stdout, sent } = await run(first, { out, cell: '7.5' });
  expect([cell(), stdout]).toEqual(['7.5', expect.stringContaining('set the score to 75 here')]);
  await ta.add(ANN, { kind: 'points', amount: -17, text: 'x' });
  expect([cell(), sent().length]).toEqual(['7.5', 2]);
});

test('each regrade needs a tick, as does a score for one who had no submission', async () => {
  const { out } = await run({});
  const { cell } = await run(first, { out, cell: '4' });
  expect(cell()).toBe('4');
  await tickFirst(await reviewer(out, 'AB'));
  expect(cell()).toBe('9.9');
  await run(first, { out, cell: '9.9' });
  await run(first, { out, cell: '4' });
  expect(cell()).toBe('4');
});

test.each(['points,reason\nann,-20,x', 'design,reason\nann,2,x'])(
  'overrides.csv with %j holds the mark back when the work changes',
  async (rows) => {
    const out = folderWith({ 'overrides.csv': `student,${rows}\n` });
    const { cell } = await run(first, { out });
    expect(cell()).toMatch(/^7/);
    const sameScore = zipped(solutionWith('lost = 0', 'lost =0'));
    await run({ 'leeann_101_9950_lab.zip': sameScore }, { out });
    expect(cell()).toBe('');
  },
);

test('new late work does not take the time that staff gave for earlier work', async () => {
  const sheet = (time) => ({ 'extensions.csv': `student,submitted\nann,2027-02-09T${time}\n` });
  const [out, args] = [folderWith(sheet('10:00')), ['--due', '2027-02-09T23:59:59Z']];
  const { cell } = await run({ 'leeann_LATE_101_9001_lab.zip': zipped(UNTIDY) }, { out, args });
  expect(cell()).toBe('9.9');
  const newer = { 'leeann_LATE_101_9950_lab.zip': zipped(SOLUTION) };
  await run(newer, { out });
  expect(cell()).toBe('');
  write(out, sheet('11:00'));
  await run(newer, { out });
  expect(cell()).toBe('10');
});

/** A Gradescope download, from each submission's members. */
function gradescope(...groups) {
  const facts = groups.map(
    (members, i) =>
      `s${i}:\n  :submitters:\n${members.map((name) => `  - :email: ${name}@u.edu\n`).join('')}`,
  );
  const work = groups.map((_, i) => under(`s${i}/`, SOLUTION));
  return folderWith(Object.assign({ 'submission_metadata.yml': facts.join('') }, ...work));
}

test('a group whose members change is held back, since its adjustments stay behind', async () => {
  const { out } = await mark(gradescope(['ann'], ['bob'], ['cat']));
  await mark(gradescope(['ann', 'fay'], ['bob'], ['cat']), out);
  const { csv } = await mark(gradescope(['ann', 'fay'], ['bob'], ['cat']), out);
  expect(csv.match(/^.*?(?=,.*Changed since)/gm)).toEqual(['ann@u.edu + fay@u.edu']);
});

test("a roster's second export has the same column filled", async () => {
  const book = (cell) =>
    path.join(folderWith({ 'r.csv': `username,score\nann,${cell}\n` }), 'r.csv');
  const { out } = await mark(classOf({ ann: UNTIDY }), undefined, '--gradebook', book(''));
  await mark(classOf({ ann: SOLUTION }), out, '--gradebook', book('99'));
  expect(read(out, 'gradebook-filled.csv')).toBe('username,score\nann,100\n');
});

test('a level that leaves late work below the work on time is questioned', async () => {
  const download = folderWith({
    'Lab_ann_attempt_2027-02-09-10-00-00_lab.zip': zipped(UNTIDY),
    'Lab_ann_attempt_2027-02-10-00-01-00_lab.zip': zipped(SOLUTION),
  });
  const lab = labWith(undefined, { late: { percent: 0.5, minutes: 60 } });
  const out = folderWith({ 'overrides.csv': 'student,design,reason\nann,1,x\n' });
  const { stdout } = await markerFor(lab)(download, out, '--due', '2027-02-09T23:59:59Z');
  expect(stdout).toContain('less than another version, which earns 99.');
});

test.each([
  ['is late by no one knows how much', { 'leeann_LATE_101_9001_lab.zip': zipped(UNTIDY) }],
  ['may have other work under her login', { ...first, ...under('ann/', SOLUTION) }],
  ['has only emailed her work', under('ann/', SOLUTION)],
])('a student who %s is listed as not in the feedback zip', async (_name, files) => {
  const { sent, stdout } = await run(files, { args: ['--due', '2027-02-09T23:59:59Z'] });
  expect(sent()).toEqual(['raybob_102_9002_feedback.zip']);
  expect(stdout).toMatch(/Not in it.*\n {2}(leeann_101|ann)\n/);
  expect(stdout).not.toContain('with no submission');
});

test('a conflict in class.json names the way out', async () => {
  const out = folderWith({ 'class.json': '<<<<<<< HEAD' });
  expect((await run(first, { out })).stderr).toContain('keep either side');
});

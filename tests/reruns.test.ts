import { readFileSync } from 'node:fs';
import path from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { reviewer } from './support/desk';
import { folderWith, read, under, write } from './support/files';
import { labWith, SOLUTION, solutionWith } from './support/labkit';
import { markerFor } from './support/marks';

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

test('an old download after a newer one holds the mark back, until a tick', async () => {
  const { out } = await run(first);
  expect((await run(second, { out })).cell()).toBe('10');
  await run(first, { out });
  const { cell, stdout } = await run(first, { out });
  expect([cell(), stdout]).toEqual(['', expect.stringContaining('Is the download an old one?')]);

  const ta = await reviewer(out, 'AB');
  await ta.add('leeann_101', { kind: 'tick', item: (await ta.see('leeann_101')).items[0].key });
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
  await ta.add('leeann_101', { kind: 'comment', file: 'Shop.ts', line: 1, code: '', text: 'Neat' });
  write(out, { 'overrides.csv': 'student,points,reason\nleeann_101,-9,x\n' });
  for (const name of ['moss', 'nash']) {
    const renamed = { [`${name}ann_101_9001_lab.zip`]: zipped(UNTIDY) };
    const { cell, feedbackOf, stdout } = await run(renamed, { out, name: `${name}, Ann` });
    expect([cell(), stdout.includes('name nobody')]).toEqual(['9', false]);
    expect(feedbackOf(`${name}ann_101`)).toMatch(new RegExp(`^${name}ann[^]*Neat`));
  }
});

test("a regrade in the gradebook is kept, and labkit's own score is replaced", async () => {
  const { out } = await run(first, { cell: '0' });
  expect((await run(second, { out, cell: '9.90' })).cell()).toBe('10');
  await run(second, { out, cell: '7.5' });
  const { cell, stdout } = await run(second, { out, cell: '7.5' });
  expect([cell(), stdout]).toEqual(['7.5', expect.stringContaining('cell to 7.5')]);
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

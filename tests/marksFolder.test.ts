import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { edit, filesIn, folderWith, read, ROOT, under, write, zipOf } from './support/files';
import { KIT_GENERATOR, classOf, labWith, SOLUTION, solutionWith, STARTER } from './support/labkit';
import { markerFor } from './support/marks';

const [mark, markAgain] = [markerFor(labWith()), markerFor()];
const parrot = solutionWith('shop.report());', "shop.report().replace(/.*/, '0.450 2 1'));");

test('a folder remembers its lab and cases, and a new title or weight runs nothing', async () => {
  const [lab, download] = [labWith(), classOf({ honest: SOLUTION, parrot })];
  const secret = folderWith({ 'p.txt': '31337', 'p.out': '0.000 1 0' });
  const { out, scores, feedbackOf } = await markerFor(lab)(
    download,
    undefined,
    '--private-cases',
    secret,
  );
  expect(scores).toEqual({ honest: '100', parrot: '85' });
  expect(feedbackOf('parrot')).not.toContain('31337');
  expect(await markAgain(download, out)).toMatchObject({
    scores,
    stdout: expect.not.stringContaining('changed since'),
  });

  write(lab, {
    'lab.json': edit(edit(read(lab, 'lab.json'), '"cases":30', '"cases":40'), 'Lab 1a', 'One'),
  });
  const reweighed = await markAgain(download, out);
  expect(reweighed.stdout).toMatch(/^The lab changed since the last run.\n2 submissions: 0 marked/);
  expect(reweighed.feedbackOf('parrot')).toContain('parrot, One: 90/110');
  expect((await markAgain(download, out, '--no-private-cases')).stdout).toContain(
    'The private cases changed',
  );
});

test('a new folder draws private cases, so printing the public answers gains nothing', async () => {
  const lab = labWith(undefined, KIT_GENERATOR);
  const { scores } = await markerFor(lab)(classOf({ honest: SOLUTION, parrot }));
  expect([scores.honest, Number(scores.parrot) < 15]).toEqual(['100', true]);
});

test('a given case that the model solution fails stops the run', async () => {
  const wrong = folderWith({ 'typo.txt': '1', 'typo.out': '0.000 2 0' });
  expect(await mark(classOf({ a: SOLUTION }), undefined, '--private-cases', wrong)).toMatchObject({
    csv: '',
    stderr: expect.stringContaining('itself fails the given typo'),
  });
});

test('a rerun keeps what a TA wrote into an output', async () => {
  const download = classOf({ a: SOLUTION });
  const { out, csv } = await mark(download);
  write(out, { 'feedback/a.txt': 'See me.', 'grades.csv': `${csv}mine` });
  expect(await mark(download, out)).toMatchObject({
    csv,
    stdout: expect.stringContaining('Kept, since'),
  });
  await mark(download, out);
  expect(Object.values(filesIn(path.join(out, 'kept'))).sort()).toEqual(['See me.', `${csv}mine`]);
});

test('a marks folder and a lab of version 1 open, with their overrides in force', async () => {
  const old = folderWith({
    'lab/.eslintrc.json': read('.eslintrc.json'),
    'lab/starter/LabOneA.ts': STARTER,
  });
  cpSync(path.join(ROOT, 'tests/fixtures/version-1'), old, { recursive: true });
  const download = classOf({ sound: SOLUTION, unstarted: STARTER, typo: 'class {' });
  const [out, markOld] = [path.join(old, 'marks'), markerFor(path.join(old, 'lab'))];
  expect((await markOld(download, out)).stderr).toContain('marked with the case secret');

  const { scores, stdout } = await markOld(
    download,
    out,
    '--private-cases',
    path.join(old, 'private'),
  );
  expect(scores).toEqual({ sound: '100', typo: '40', unstarted: '73' });
  expect(stdout).not.toMatch(/Scores that moved|Override to check/);
});

test("the staff's rows and folders reach the right cell, or none", async () => {
  const download = folderWith({
    'wuem_22_911_sub.zip': zipOf({ 'LabOneA.ts': STARTER }),
    ...under('wuem_22/', SOLUTION),
    'ngcy_23_912_sub.zip': zipOf({ 'LabOneA.ts': STARTER }),
    ...under('Cy Ng/', SOLUTION),
    'pair_24_913_sub.zip': zipOf(SOLUTION),
  });
  const sheet = (...cells) =>
    'Student,ID,SIS Login ID,Lab 1a\n' +
    ['"Wu, Em",22,em', '"Ng, Cy",23,cy', 'Di,24,di', 'Jo,25,jo', 'Bo,26,bo']
      .map((row, i) => `${row},${cells[i]}\n`)
      .join('');
  const out = folderWith({
    'book.csv': sheet('', '', '', '', 85),
    'overrides.csv': 'student,points,reason\nem,-5,x\nbo,-5,x\n',
    'groups.csv': 'group,member\npair_24,di\npair_24,jo\n',
  });
  const args = ['--gradebook', path.join(out, 'book.csv')];
  await mark(download, out, ...args);
  expect(read(out, 'gradebook-filled.csv')).toBe(sheet(95, '', 100, 100, 85));
  expect((await mark(download, out)).scores.wuem_22).toBe('95');

  write(out, { 'overrides.csv': 'student,points,reason\njo,-5,x\n' });
  expect((await mark(download, out, ...args)).stderr).toContain('jo is one of a group');
});

describe('feedback goes back in one upload', () => {
  let out;
  let stdout;
  const zip = (name) => Object.entries(unzipSync(readFileSync(path.join(out, name))));
  beforeAll(async () => {
    const download = folderWith({
      'ann_LATE_11_901_my_link.zip': zipOf(SOLUTION),
      '7_12_902_LabOneA.ts': STARTER,
      'anon_12345_903_work.zip': zipOf(SOLUTION),
      'cy_13_text.html': '',
      ...under('. Di_Ho_21_assignsubmission_file_/', SOLUTION),
    });
    ({ out, stdout } = await mark(download));
  });

  /** The rule of infer_comment_context_from_filename, in Canvas's abstract_assignment.rb. */
  function canvasReads(name) {
    const parts = path
      .basename(name)
      .split('_')
      .filter((part) => part !== 'LATE');
    const isIgnored = parts.at(-1)!.startsWith('link') || name.startsWith('._');
    const ids = parts[0] === 'anon' ? parts.slice(1) : parts.filter((part) => /^\d+$/.test(part));
    return isIgnored ? null : ids.slice(0, 2).join(' ');
  }

  /** The rule of is_valid_filename_for_import, in Moodle's importziplib.php. */
  function moodleReads(name) {
    const parts = name.split('/').map((part) => part.split('_'));
    const [, id, type, plugin] =
      parts.find((each) => each.length >= 4 && /^\d+$/.test(each[1])) ?? [];
    return /^[.~]/.test(path.basename(name)) || `${type}_${plugin}` !== 'assignsubmission_file'
      ? null
      : id;
  }

  test("to Canvas, as a file of the same kind as the student's", () => {
    const files = Object.fromEntries(
      zip('feedback-canvas.zip').map(([name, bytes]) => [canvasReads(name), bytes]),
    );
    const reportIn = (bytes) => String(Buffer.from(unzipSync(bytes)['feedback.txt']));
    expect(Object.keys(files).sort()).toEqual(['11 901', '12 902', '12345 903']);
    expect(reportIn(files['11 901'])).toMatch(/^ann_11, Lab 1a: 100/);
    expect(reportIn(files['12345 903'])).toMatch(/^anon_12345, Lab 1a: 100/);
    expect(String(Buffer.from(files['12 902']))).toContain(`${STARTER}\n\n// 7_12, Lab 1a: 0/100`);
    expect(stdout).toContain('send their feedback yourself:\n  cy_13\n');
  });

  test('to Moodle', () => {
    const files = zip('feedback-moodle.zip').map(([name, bytes]) => [
      moodleReads(name),
      String(Buffer.from(bytes)),
    ]);
    expect(files).toEqual([['21', expect.stringContaining('Di_Ho_21, Lab 1a: 100')]]);
  });
});

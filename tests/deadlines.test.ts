import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync } from 'node:fs';
import path from 'node:path';
import { readWrittenTime } from '../grader/download/times';
import { folderWith, read, under, write } from './support/files';
import { labWith, SOLUTION, solutionWith, STARTER } from './support/labkit';
import { markerFor } from './support/marks';

const DUE = ['--due', '2027-02-09T23:59+08:00'];
const LATE = { percent: 1, minutes: 5, mostPercent: 80 };
const [strict, lenient] = [{}, { late: LATE }].map((late) => markerFor(labWith(undefined, late)));
const untidy = solutionWith('lost = 0', 'lost=0');

function commit(clone, time, files, ...before: string[][]) {
  const env = { ...process.env, GIT_COMMITTER_DATE: `2027-02-${time}:00+08:00` };
  const git = (args) =>
    String(
      execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], {
        cwd: clone,
        env,
      }),
    );
  write(clone, under('starter/', files));
  [
    ['init', '-q', '--initial-branch=main'],
    ...before,
    ['add', '-A'],
    ['commit', '-qm', time],
  ].forEach(git);
  return git(['rev-parse', '--short=7', 'HEAD']).trim();
}

describe('clones', () => {
  const download = folderWith({ 'polished/a': '', 'rescued/a': '', 'branched/a': '' });
  const [polished, rescued, branched] = ['polished', 'rescued', 'branched'].map((name) =>
    path.join(download, name),
  );
  [polished, rescued, branched].forEach((clone) =>
    commit(clone, '01T09:00', { 'LabOneA.ts': STARTER }),
  );
  const onTime = commit(polished, '09T23:59', untidy);
  commit(polished, '10T01:39', SOLUTION);
  const late = commit(rescued, '10T01:39', SOLUTION);
  commit(rescued, '20T12:00', { 'notes.txt': 'This costs nothing more.' });
  execFileSync('git', ['gc', '-q'], { cwd: rescued });
  commit(branched, '08T12:00', SOLUTION, ['switch', '-qc', 'work']);
  execFileSync('git', ['switch', '-q', 'main'], { cwd: branched });
  const trap = path.join(folderWith(), 'ran');
  appendFileSync(
    path.join(polished, '.git/config'),
    `[core]\n\tfsmonitor = touch ${JSON.stringify(trap)}\n`,
  );

  test('are marked at the last commit before the deadline, and other work is flagged', async () => {
    const { scores, feedbackOf, rowOf } = await strict(download, undefined, ...DUE);
    expect(scores).toEqual({ branched: '0', polished: '99', rescued: '0' });
    expect(feedbackOf('polished')).toContain(
      `Marked commit ${onTime}, of 2027-02-09 23:59:00 +08:00`,
    );
    expect(feedbackOf('branched')).toContain('There is other work on work.');
    expect([rowOf('polished').needs_a_look, existsSync(trap)]).toEqual(['Late', false]);
  });

  test('get the better of on-time and late work, with any extension or chosen branch', async () => {
    const { out, scores, feedbackOf } = await lenient(download, undefined, ...DUE);
    expect(scores).toEqual({ branched: '0', polished: '99', rescued: '80' });
    expect(feedbackOf('rescued')).toMatch(
      new RegExp(`Late +-20  20% for 100 minutes\n  Marked commit ${late}`),
    );

    write(out, {
      'extensions.csv': 'student,due\nrescued,2027-02-10 01:00\nwithdrawn,2027-03-01T00:00Z\n',
      'choices.csv': 'student,branch\nbranched,work\n',
    });
    const again = await lenient(download, out);
    expect(again.scores).toEqual({ branched: '100', polished: '99', rescued: '92' });
    expect(again.stdout).toMatch(/0 marked, 3 unchanged.*extensions.csv: withdrawn/s);
  });
});

test('a clone whose on-time work may lie elsewhere gets no cell', async () => {
  const download = folderWith({ 'fetched/a': '', 'merged/a': '' });
  const [fetched, merged] = ['fetched', 'merged'].map((name) => path.join(download, name));
  const git = (cwd, ...args) => execFileSync('git', args, { cwd, stdio: 'ignore' });
  for (const clone of [fetched, merged]) {
    commit(clone, '01T09:00', { 'LabOneA.ts': STARTER });
    commit(clone, '08T12:00', SOLUTION);
    git(clone, 'update-ref', 'refs/remotes/origin/main', 'HEAD');
    git(clone, 'reset', '--hard', 'HEAD~');
  }
  commit(merged, '10T12:00', {}, ['merge', '-q', '--no-ff', '--no-commit', 'origin/main']);
  git(download, 'clone', '--depth=1', `file://${merged}`, 'shallow');

  const book = folderWith({ 'book.csv': 'username\nfetched\nmerged\nshallow\n' });
  const { stdout } = await lenient(download, undefined, ...DUE, '--gradebook', `${book}/book.csv`);
  expect(stdout).toMatch(
    /Filled 0 cells.*fetched: .*origin\/main.*merged: .*merged after.*shallow: .*--depth/s,
  );
});

test("times come from the download or the worksheet, and Canvas's LATE waits for one", async () => {
  const download = folderWith({
    ...under('1-5 - Di Ho - Feb 10, 2027 959 AM/', SOLUTION),
    ...under('Ann_1_assignsubmission_file/', SOLUTION),
    ...under(
      'bo_LATE_2_',
      Object.fromEntries(
        Object.entries(SOLUTION).map(([name, text], i) => [`${i + 1}_${name}`, text]),
      ),
    ),
  });
  const sheet = folderWith({
    'book.csv':
      'ID,Name,Bewertung,Bestwertung,Abgabe,Bewertet,Kommentar\n' +
      'Teilnehmer/in1,Ann,,"100,00","Mittwoch, 10. Februar 2027, 00:05",-,\n',
  });
  const { out, scores, stdout } = await lenient(
    download,
    undefined,
    ...DUE,
    '--gradebook',
    `${sheet}/book.csv`,
  );
  expect(scores).toEqual({ 'Ann_1': '98', 'bo_2': '100', 'Di Ho_1': '20' });
  expect(read(out, 'gradebook-filled.csv')).toMatch(/Ann,98,.*<pre>Ann_1, Lab 1a: 98\/100/);
  expect(stdout).toMatch(/until you settle it.*\n {2}bo_2: It was late, but/);

  write(out, { 'extensions.csv': 'student,due,submitted\nbo,,2027-02-10T00:00\n' });
  expect((await lenient(download, out)).scores).toEqual({
    'Ann_1': '98',
    'bo_2': '99',
    'Di Ho_1': '20',
  });
});

test.each([
  [['--due', '2027-02-09T23:59'], '', 'a day, a time and an offset'],
  [['--due', '2027-02-30T23:59Z'], '', 'a day, a time and an offset'],
  [DUE, 'a,2/9/2027 23:59', 'with the year first'],
  [[], 'a,2027-02-09T23:59', 'there is no deadline to move'],
])('%j with the extension "%s" is refused', async (args, row, words) => {
  const out = folderWith({ 'extensions.csv': `student,due\n${row}` });
  expect((await strict(folderWith(under('a/', SOLUTION)), out, ...args)).stderr).toContain(words);
});

test.each([
  ['11 Feb 2027 23:59:59', '2027-02-11T23:59:59.000'],
  ['11 Feb 2027 11:59 PM UTC', '2027-02-11T23:59:00.000Z'],
  ['11 Feb 2027 23:59 GMT+8', '2027-02-11T23:59:00.000+08:00'],
])('%s is read whole', (written, time) => {
  expect(readWrittenTime(written)).toBe(time);
});

import { cpSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { post, reviewer, startDesk } from './support/desk';
import { filesIn, folderWith, read, under, write } from './support/files';
import { classOf, labkit, labWith, SOLUTION, solutionWith } from './support/labkit';
import { markerFor } from './support/marks';

const mark = markerFor(labWith());
const [ANN, BO] = ['Ann Ames_1_assignsubmission_file', 'Bo Berg_2_assignsubmission_file'];
const wrong = solutionWith('shop.report());', "shop.report().replace(/.*/, '0.450 2 1'));");
const FILES = {
  ...under(`${ANN}/`, SOLUTION),
  ...under(`${BO}/`, wrong),
  'cy/LabOneA.ts': 'class {',
  'cy/Unused.ts': '// notes',
  'di/Main.ts': '// misnamed',
};

let marked;
beforeAll(async () => {
  const book = path.join(
    folderWith({ 'b.csv': 'name,section,Lab 1a\nAnn Ames,T1,\nBo Berg,T2,\n' }),
    'b.csv',
  );
  const secret = folderWith({ 'p.txt': '31337', 'p.out': '0.000 1 0' });
  const args = ['--gradebook', book];
  const { out } = await mark(folderWith(FILES), undefined, ...args, '--private-cases', secret);
  marked = () => {
    const copy = folderWith();
    cpSync(out, copy, { recursive: true });
    return { out: copy, again: (files = FILES) => mark(folderWith(files), copy, ...args) };
  };
});

const [ann, bo] = ['Ann Ames_1', 'Bo Berg_2'];
const cells = (out) =>
  read(out, 'gradebook-filled.csv')
    .match(/(?<=,)[^,\n]*(?=\n)/g)!
    .slice(1);
const feedbackZip = (out) =>
  String(
    Buffer.concat(Object.values(unzipSync(readFileSync(path.join(out, 'feedback-moodle.zip'))))),
  );

test('an entry reaches every output at once, once only, and outlasts a rerun', async () => {
  const { out, again } = marked();
  const ta = await reviewer(out, 'AB');
  const points = await ta.entry(ann, { kind: 'points', amount: -2.5, text: 'A debug line' });
  await ta.send([points]);
  await ta.send([points]);
  const words = 'می\u200cخواهم 日本語\u3000です 👩\u200d💻';
  await ta.add(ann, {
    kind: 'comment',
    file: 'Shop.ts',
    line: 8,
    code: 'x',
    text: `${words}\u202e`,
  });
  await ta.add(ann, { kind: 'note', text: 'Second time' });

  expect(cells(out)).toEqual(['97.5', '85']);
  expect(read(out, 'grades.csv')).toMatch(/Ann Ames_1,graded,97.5,.*Note: Second time/);
  expect(feedbackZip(out)).toContain(`  Shop.ts:8\n    | x\n    ${words}<U+202E>\n`);
  expect(feedbackZip(out)).not.toMatch(/Second time|AB|31337/);

  const before = [feedbackZip(out), read(out, 'grades.csv')];
  write(out, {
    'reviews/copy of AB.json': JSON.stringify({ version: 1, by: 'AB', entries: [points] }),
  });
  expect((await again()).stdout).not.toMatch(/Kept|moved/);
  expect([feedbackZip(out), read(out, 'grades.csv')]).toEqual(before);
});

test('new work reopens ticks, flags comments, and holds a change back', async () => {
  const { out, again } = marked();
  const ta = await reviewer(out, 'AB');
  await ta.add('cy', { kind: 'tick', item: 'compile' });
  await ta.add(ann, { kind: 'level', amount: 2, text: 'The loop decides' });
  await ta.add(ann, {
    kind: 'comment',
    file: 'Shop.ts',
    line: 8,
    code: 'private lost = 0;',
    text: 'Hm',
  });
  const crlf = Object.fromEntries(
    Object.entries<any>(FILES).map(([name, text]) => [name, text.replaceAll('\n', '\r\n')]),
  );
  expect((await again(crlf)).rowOf('cy').needs_a_look).toBe('');
  expect(cells(out)[0]).toBe('75');

  const newer = {
    [`${ANN}/Shop.ts`]: `// New\n${SOLUTION['Shop.ts']}`,
    'cy/LabOneA.ts': 'class {{',
  };
  const { rowOf, feedbackOf } = await again({ ...FILES, ...newer });
  expect(rowOf('cy').needs_a_look).toBe('Compile error');
  expect(feedbackOf(ann)).toContain('Shop.ts:9 (on earlier work)');
  expect(cells(out)[0]).toBe('');
  await ta.add(ann, { kind: 'tick', item: (await ta.see(ann)).items[0].key });
  expect(cells(out)[0]).toBe('75');
});

test('two TAs who disagree leave no mark, until one entry is withdrawn', async () => {
  const { out } = marked();
  const [first, second] = [await reviewer(out, 'AB'), await reviewer(out, 'CD')];
  await expect(startDesk(out, 'AB')).rejects.toThrow('A desk is open as AB');
  await first.add(ann, { kind: 'level', amount: 2, text: 'x' });
  await second.add(ann, { kind: 'level', amount: 1, text: 'y' });
  const { score, items, entries } = await first.see(ann);
  expect([score, cells(out)[0], items[0].detail]).toEqual([
    null,
    '',
    'The level is set to 2 by AB and to 1 by CD.',
  ]);
  expect(feedbackZip(out)).not.toContain('Ann');

  await second.add(ann, { kind: 'withdrawal', of: entries[0].id });
  expect(cells(out)[0]).toBe('50');
  const files = Object.entries(filesIn(path.join(out, 'reviews'))).filter(([name]) =>
    name.endsWith('.json'),
  );
  expect(files.map(([, text]) => JSON.parse(text).entries.length)).toEqual([1, 2]);
});

test('a level that one TA has confirmed and another has changed is questioned', async () => {
  const { out } = marked();
  await (await reviewer(out, 'AB')).add(ann, { kind: 'tick', item: 'unsure' });
  const second = await reviewer(out, 'CD');
  await second.add(ann, { kind: 'level', amount: 2, text: 'x' });
  expect([cells(out)[0], (await second.see(ann)).withheld]).toEqual([
    '',
    "AB confirmed the grader's level, but there is level 2 by CD.",
  ]);
});

test('two TAs who both give way are asked, and one who changes their mind is not', async () => {
  const { out } = marked();
  const [first, second] = [await reviewer(out, 'AB'), await reviewer(out, 'CD')];
  const giveAndRemove = async (ta, amount) => {
    const entry = await ta.entry(ann, { kind: 'score', amount, text: 'x' });
    await ta.send([entry]);
    await ta.add(ann, { kind: 'withdrawal', of: entry.id });
  };
  await giveAndRemove(first, 60);
  expect(cells(out)[0]).toBe('100');
  await giveAndRemove(second, 65);
  expect([cells(out)[0], (await first.see(ann)).withheld]).toEqual([
    '',
    expect.stringContaining('score 60 by AB, score 65 by CD'),
  ]);
  await first.add(ann, { kind: 'score', amount: 62, text: 'x' });
  expect(cells(out)[0]).toBe('62');
});

test.each([
  ['take the score above the maximum', { amount: 60 }, '145'],
  ['were given when the grader gave another score', { amount: 5, graderScore: 70 }, '90'],
])('points that %s wait for a tick', async (_name, points, cell) => {
  const { out } = marked();
  const ta = await reviewer(out, 'AB');
  await ta.add(bo, { kind: 'points', text: 'x', ...points });
  const items = (await ta.see(bo)).items.filter(({ kind }) => kind === 'override');
  expect([cells(out)[1], items.length, feedbackZip(out).includes('Bo Berg')]).toEqual([
    '',
    1,
    false,
  ]);
  await ta.add(bo, { kind: 'tick', item: items[0].key });
  expect(cells(out)[1]).toBe(cell);
});

test('overrides.csv counts as a TA, and its old score waits for a look', async () => {
  const { out, again } = marked();
  const ta = await reviewer(out, 'AB');
  await ta.add(ann, { kind: 'points', amount: -4, text: 'x' });
  write(out, { 'overrides.csv': `student,points,score,reason\n${ann},-4,,x\n${bo},,20,y\n` });
  write(out, { 'groups.csv': 'group,member\n\n' });
  expect((await ta.state()).notices).toEqual([
    expect.stringContaining('overrides.csv has changed'),
    expect.stringContaining('groups.csv has changed'),
  ]);
  await ta.kill();
  await again();
  expect(cells(out)).toEqual(['', '20']);
  expect(feedbackZip(out)).not.toContain('Ann');

  for (const name of read(out, '.gitignore').match(/[\w.-]+(?=\*?\n)/g)!) {
    rmSync(path.join(out, name), { recursive: true, force: true });
  }
  const { rowOf } = await again({ ...FILES, ...under(`${BO}/`, SOLUTION) });
  expect([rowOf(bo).needs_a_look, cells(out)[1]]).toEqual(['Override to check', '']);
});

test('a damaged review stops a run, and does not stop another TA from saving', async () => {
  const { out, again } = marked();
  const ta = await reviewer(out, 'AB');
  write(out, { 'reviews/cd.json': '<<<<<<< HEAD' });
  expect((await again()).stderr).toContain('cd.json is not valid JSON');
  expect(
    JSON.parse((await ta.add(ann, { kind: 'score', amount: 9, text: 'x' })).body).trouble,
  ).toContain('cd.json');
  write(out, { 'reviews/cd.json': JSON.stringify({ version: 1, by: 'CD', entries: [] }) });
  expect([(await ta.state()).trouble, cells(out)[0]]).toEqual([null, '9']);
});

test('only the browser that came first gets in, and only sound entries are kept', async () => {
  const { out } = marked();
  const ta = await reviewer(out, 'AB');
  const { link, token } = ta;
  const body = { edition: '', revision: 0, entries: [] };
  const refused = await Promise.all([
    post(link, '/enter', link.hash.slice(5)),
    post(link, '/sync', link.hash.slice(5), body),
    post(link, '/sync', token, body, { host: `rebound.invalid:${link.port}` }),
    post(link, '/sync', token, body, { origin: 'http://other.invalid' }),
    ta.add(ann, { kind: 'level', amount: 4, text: 'x' }),
    ta.add(ann, { kind: 'points', amount: 1, text: ' ' }),
  ]);
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 403, 400, 400]);
  expect(await (await fetch(link.origin)).text()).not.toContain('Ames');
  expect((await ta.see(ann)).entries).toEqual([]);
});

test('the desk has every file, and each failing case with a command that repeats it', async () => {
  const ta = await reviewer(marked().out, 'AB');
  const namesOf = async (student) => (await ta.see(student)).files.map(({ name }) => name);
  expect([await namesOf('cy'), await namesOf('di')]).toEqual([
    ['LabOneA.ts', 'Unused.ts'],
    ['Main.ts'],
  ]);

  const { section, failures } = await ta.see(bo);
  expect([section, failures]).toMatchObject([
    'T2',
    [{ name: 'p (private)', explanation: expect.stringContaining('31337') }],
  ]);
  const args = failures[0].command
    .match(/['"].*?['"]|\S+/g)
    .map((word) => word.replace(/['"]/g, ''));
  expect(await labkit(args.slice(2))).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/31337[^]*actual +0.450 2 1/),
  });
});

test('a file that stalls the parser costs no mark, and is named as not compared', async () => {
  const download = classOf({
    ann: SOLUTION,
    bob: { ...SOLUTION, 'Unused.ts': 'async('.repeat(40) },
    cat: SOLUTION,
  });
  const impatient = markerFor(labWith(undefined, { limits: { checkSeconds: 6 } }));
  const { out, scores, stdout } = await impatient(download);
  expect(stdout).toMatch(/compared with no other work:\n {2}bob\n1 similar/);
  expect([scores.bob, read(out, 'similar.csv')]).toEqual([
    '100',
    expect.stringContaining('ann,cat'),
  ]);
});

test('alike work is listed, but not that of partners, and no student hears of it', async () => {
  const { out, again } = marked();
  expect(read(out, 'similar.csv')).toMatch(
    /^student_a,student_b,similarity\nAnn Ames_1,Bo Berg_2,(1|0\.9)/,
  );
  expect(feedbackZip(out)).not.toMatch(/similar|alike/i);
  write(out, {
    'partners.csv': 'team,student\nx,Ann Ames\nX,Bo Berg\n',
    ...under('known/old/', SOLUTION),
  });
  const { scores } = await again();
  expect(
    read(out, 'similar.csv')
      .match(/.*(?=,)/g)!
      .filter(Boolean)
      .slice(1)
      .sort(),
  ).toEqual([`${ann},known: old`, `${bo},known: old`]);
  expect([scores[ann], scores[bo]]).toEqual(['100', '85']);
});

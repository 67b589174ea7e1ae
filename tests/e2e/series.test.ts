import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { corpus } from '../support/corpus';
import { observer } from '../support/designs';
import { edit, filesIn, folderWith, read, ROOT, under, write } from '../support/files';
import { labkit, node, SOLUTION } from '../support/labkit';

test.each(['.', 'labs/1b', 'labs/2a', 'labs/2b'])('labkit check proves %s', async (lab) => {
  expect(await labkit(['check', '--lab', lab])).toMatchObject({ code: 0 });
});

describe.each(['1b', '2a', '2b'])('the rubric of Lab %s', (lab) => {
  const { designOf } = observer(path.join(ROOT, 'labs', lab));
  test.each(corpus(`tests/fixtures/series/${lab}`))(
    'puts $name at level $level',
    async ({ files, level }) => {
      expect(await designOf(files)).toMatchObject({ level, unsure: [] });
    },
  );
});

test('agents that share a clock through a module variable are an open question', async () => {
  const { designOf } = observer(path.join(ROOT, 'labs/2a'));
  expect(await designOf(filesIn('tests/fixtures/series/2a-agents-share-one-clock'))).toMatchObject({
    unsure: [{ rule: 'shared-variable', levelIfBroken: 1 }],
  });
});

async function templateOf(lab) {
  const repo = path.join(folderWith(), 'repo');
  const made = await labkit(['export', 'student', '--lab', lab, '--out', repo]);
  expect(made).toMatchObject({ code: 0 });
  symlinkSync(path.join(ROOT, 'node_modules'), path.join(repo, 'node_modules'), 'junction');
  return { repo, run: (...args) => node(['grader/cli/main.js', ...args], { cwd: repo }) };
}

test('a student carries their work forward, once, and sees what the lab changed', async () => {
  const { repo, run } = await templateOf('labs/1b');
  const earlier = folderWith(under('starter/', SOLUTION));
  expect(await run('carry', earlier)).toMatchObject({ code: 0 });
  expect(read(repo, 'starter/LabOneB.ts')).toContain('class LabOneB');

  write(repo, { 'starter/Shop.ts': edit(SOLUTION['Shop.ts'], 'toFixed(3)', 'toFixed(2)') });
  expect((await run('grade')).stdout).toMatch(/changed 1 of the \d+ classes.*\(Shop\)/s);
  expect(await run('carry', earlier)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('holds work of yours'),
  });
});

test("provided code runs in a shell, and the staff's copy of it is what is marked", async () => {
  const { repo, run } = await templateOf('labs/2a');
  write(repo, under('starter/', filesIn('labs/2a/reference')));
  const [input] = Object.keys(filesIn('labs/2a/testdata')).filter((name) => name.endsWith('.txt'));
  const start = JSON.parse(read(repo, 'package.json')).scripts.start.split(' ').slice(1);
  expect(await node([...start, `testdata/${input}`], { cwd: repo })).toMatchObject({
    stdout: read(repo, 'testdata', input.replace('.txt', '.out')),
  });

  write(repo, { 'provided/RandomStream.ts': 'export  var broken' });
  expect(await run('grade')).toMatchObject({ code: 0 });
});

test('update restores the grader and leaves the work alone', async () => {
  const [old, fresh] = await Promise.all([templateOf('labs/1b'), templateOf('labs/1b')]);
  write(old.repo, {
    'starter/LabOneB.ts': 'mine',
    'grader/mark/score.js': '',
    'grader/old.js': '',
  });
  expect(await old.run('update', fresh.repo)).toMatchObject({ code: 0 });
  expect(filesIn(path.join(old.repo, 'grader'))).toEqual(filesIn(path.join(fresh.repo, 'grader')));
  expect(read(old.repo, 'starter/LabOneB.ts')).toBe('mine');
});

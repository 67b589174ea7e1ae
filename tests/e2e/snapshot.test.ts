import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { UNCHECKABLE } from '../fixtures/misbehaving';
import { folderWith } from '../support/files';
import { labkit, labWith, solutionWith, until } from '../support/labkit';

const work = folderWith(solutionWith('lost = 0', 'lost=0'));
const lab = labWith();
const cacheIn = (home) => ({ HOME: home, XDG_CACHE_HOME: home, LOCALAPPDATA: home });
const grade = async (env, folder = work, used = lab) =>
  JSON.parse((await labkit(['grade', folder, '--lab', used, '--format', 'json'], { env })).stdout);

test('a snapshot builds itself, and costs only time if damaged or out of reach', async () => {
  const home = folderWith();
  const snapshots = () =>
    readdirSync(home, { recursive: true, encoding: 'utf8' }).filter((name) =>
      name.endsWith('.snapshot'),
    );
  const without = await grade({ ...cacheIn(home), CI: '' });
  expect(without.score).toBe(99);
  await until(() => snapshots().length > 0);
  const file = path.join(home, snapshots()[0]);
  expect([await grade(cacheIn(home)), existsSync(file)]).toEqual([without, true]);

  const whole = readFileSync(file);
  const middle = whole.length >> 1;
  for (const damaged of [
    whole.subarray(0, middle),
    Buffer.from(whole).fill(7, middle, middle + 4),
  ]) {
    writeFileSync(file, damaged);
    expect([await grade(cacheIn(home)), existsSync(file)]).toEqual([without, false]);
  }
  expect(await grade(cacheIn(path.join(work, 'Shop.ts')))).toEqual(without);
});

test.each([
  ['from a snapshot', {}],
  ['with none', cacheIn(folderWith())],
])('a check that takes too long is stopped, %s', async (_how, env) => {
  const slow = folderWith({ 'LabOneA.ts': UNCHECKABLE['has-a-slow-expression'][0] });
  const { problem } = await grade(env, slow, labWith(undefined, { limits: { checkSeconds: 1 } }));
  expect(problem.reason).toBe('check-timeout');
});

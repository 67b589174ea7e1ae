import path from 'node:path';
import fc from 'fast-check';
import { edit, filesIn, folderWith, read } from './support/files';
import { asJavaScript } from './support/javascript';
import { node, onPosix, start } from './support/labkit';

const main = (files) => path.join(asJavaScript(files), 'LabOneA.js');
const programs = { starter: main(filesIn('starter')), reference: main(filesIn('reference')) };
const arrivals = (count) => Array.from({ length: count }, (_, i) => i).join('\n');

test('the starter and the reference print the same, ties included', async () => {
  const time = fc.oneof(
    fc.nat(120).map((quarters) => quarters / 4),
    fc.double({ min: 0, max: 50, noNaN: true }),
  );
  const property = fc.asyncProperty(
    fc.array(time, { maxLength: 100, size: 'max' }),
    async (times) => {
      const [starter, reference] = await Promise.all(
        Object.values(programs).map((program) => node([program], { input: times.join('\n') })),
      );
      expect(starter.code).toBe(0);
      expect(reference).toEqual(starter);
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 40 });
});

describe.each(Object.entries(programs))('the %s', (_name, program) => {
  const example = /```text\n(.*?)```/s.exec(read('docs/student.md'))![1];

  test.each(['0.7 0.5 0.6', '\uFEFF0.7\r\n\r\n5e-1\t.6\r\n'])(
    "prints the handout's example for %j",
    async (input) => {
      const file = path.join(folderWith({ 'in put': input }), 'in put');
      expect((await node([program], { input })).stdout).toBe(example);
      expect((await node([program, file])).stdout).toBe(example);
    },
  );

  test('runs an arrival before a service end of the same time', async () => {
    expect((await node([program], { input: '0 0.5 1' })).stdout).toMatch(/\n0.250 2 1\n$/);
  });

  test('has a result for no arrivals', async () => {
    expect((await node([program])).stdout).toBe('0.000 0 0\n');
  });

  test.each(['times', '0,5', 'NaN', 'Infinity', '1e999', '-1', '0x10'])(
    'refuses %s',
    async (token) => {
      const { code, stdout, stderr } = await node([program], { input: `1\n2 ${token}\n` });
      expect([code, stdout]).toEqual([1, '']);
      expect(stderr).toContain(`Line 2: "${token}"`);
    },
  );

  test('names a missing file', async () => {
    expect(await node([program, 'absent.txt'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Cannot read absent.txt'),
    });
  });
});

test('the starter refuses a 101st arrival, and the reference has no cap', async () => {
  const input = arrivals(101);
  expect(await node([programs.starter], { input })).toMatchObject({ code: 1, stdout: '' });
  expect((await node([programs.reference], { input })).code).toBe(0);
});

onPosix('the reference ends quietly when its reader stops', async () => {
  const file = path.join(folderWith({ many: arrivals(50_000) }), 'many');
  const pipeline = ['-c', '"$0" "$1" "$2" | head -1', process.execPath, programs.reference, file];
  expect(await start('sh', pipeline).done).toEqual({
    code: 0,
    stdout: ' 0.000 1 arrives\n',
    stderr: '',
  });
});

test('a second server takes one change to one class of the reference', async () => {
  const files = filesIn('reference');
  files['Shop.ts'] = edit(files['Shop.ts'], 'SERVERS = 1', 'SERVERS = 2');
  expect((await node([main(files)], { input: '0 0.1 0.2 0.3 0.4' })).stdout).toMatch(
    /\n0.400 4 1\n$/,
  );
});

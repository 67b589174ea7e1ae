import path from 'node:path';
import { edit, filesIn, folderWith, read, ROOT, under } from '../support/files';
import { labkit } from '../support/labkit';
import { LAB_SCHEMA } from '../support/schema';

const CAR_PARK = filesIn('templates/lab');
const changed = (file, from, to) => ({ [file]: edit(CAR_PARK[file], from, to) });
const inLab = (files, ...args) => labkit(args, { cwd: folderWith({ ...CAR_PARK, ...files }) });

test('the JSON Schema is that of lab.json', () => {
  expect(JSON.parse(read('lab.schema.json'))).toEqual(LAB_SCHEMA);
});

test.each([
  ['out of date', changed('lab.json', '"cases": 40', '"cases": 41')],
  ['has no row that starts | 1 |', changed('handout.md', '| 1 | `no-methods`', '| 1 | methods')],
  ['must get full marks', changed('reference/CarPark.ts', 'SPACES = 2', 'SPACES=2')],
  ['starter: 100/100', under('starter/', filesIn('templates/lab/reference'))],
  ['No case catches the wrong solution same', { 'wrong-solutions.json': '{"same":["= 2","= 2"]}' }],
  ['gave 1 fair cases in', { 'generator/Draw.ts': "console.log('1 in A');" }],
])('check says "%s"', async (words, files) => {
  expect(await inLab(files, 'check')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(words),
  });
});

test('check --write puts new weights into the handout', async () => {
  const lab = folderWith({ ...CAR_PARK, ...changed('lab.json', '"cases": 40', '"cases": 41') });
  expect(await labkit(['check', '--write'], { cwd: lab })).toMatchObject({ code: 0 });
  expect(read(lab, 'handout.md')).toContain('| Cases | 41,');
});

test("answers writes the reference's output for a new input", async () => {
  const lab = folderWith({ ...CAR_PARK, 'testdata/new.txt': '1 in A\n3 out A\n' });
  await labkit(['answers'], { cwd: lab });
  expect(read(lab, 'testdata/new.out')).toBe('A parks\nA pays 6\ntakings 6\n');
});

test('a wrong line fails a whole output, though the last one is right', async () => {
  const files = changed('starter/Gate.ts', 'is turned away', 'leaves');
  expect(await inLab(files, 'test', '--lab', '.')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('is turned away'),
  });
});

test.each([
  ["in what could be a student's clone", () => folderWith(CAR_PARK)],
  ['beside a starter in the project', () => path.join(ROOT, 'templates/lab')],
  ['just inside a lab', () => path.join(folderWith(CAR_PARK), 'testdata')],
  ['just outside a lab', () => folderWith(under('mine/', CAR_PARK))],
])('%s, grade asks which lab is meant', async (_where, cwd) => {
  expect(await labkit(['grade'], { cwd: cwd() })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Name the lab with --lab'),
  });
});

test('a marks folder is not run again from inside another lab', async () => {
  const [first, second] = [folderWith(CAR_PARK), folderWith(CAR_PARK)];
  const args = ['class', folderWith({ 'a/Gate.ts': '' }), '--out', folderWith()];
  expect((await labkit([...args, '--lab', first])).stdout).toContain('The lab is Car park.');
  expect((await labkit(args, { cwd: second })).stderr).toContain('but you are in another');
});

test("a copy of provided code is not the student's own method", async () => {
  const tariff = 'export class Tariff { static of(hours: number) { return hours * 3; } }';
  const fee = '(Number(hour) - park.tickets.get(plate)!.since)';
  const gate = edit(CAR_PARK['starter/Gate.ts'], `${fee} * HOURLY_RATE`, `Tariff.of${fee}`);
  const files = {
    'provided/Tariff.ts': tariff,
    'starter/Tariff.ts': `// Mine.\n${tariff}`,
    'starter/Gate.ts': `import { Tariff } from './Tariff';\n${gate}`,
  };
  const { stdout } = await inLab(files, 'grade', '--lab', '.', '--format', 'json');
  expect(JSON.parse(stdout)).toMatchObject({ status: 'graded', design: { level: 0 }, notes: [] });
});

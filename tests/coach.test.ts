import path from 'node:path';
import { built, observer } from './support/designs';
import { edit, filesIn, folderWith, read, write } from './support/files';
import { labkit, labWith, SOLUTION, solutionWith, STARTER } from './support/labkit';

const lab = labWith();
const grade = (folder, ...args) => labkit(['grade', folder, '--lab', lab, ...args]);

describe('the next step', () => {
  const { designOf } = observer();
  const stepFor = async (files) => (await designOf(files)).findings[0].nextStep;

  test('for the starter moves one procedure, and leaves the fields public', async () => {
    expect(await stepFor({ 'LabOneA.ts': STARTER })).toMatch(
      /^Move LabOneA.scheduleEventInSimulator \(LabOneA.ts:\d+\) into Simulator.*fields public/,
    );
  });

  test.each([
    [
      'level-1/shop-asks-then-sets-the-waiting-seat',
      /Server.waiting.*Shop.ts:17.*method of Server.*Or move waiting itself into Shop/,
    ],
    [
      'level-2/loop-repeats-the-servers-test-and-serves',
      /out of EventList.run into a new method of Server.*level is lower/,
    ],
    ['level-0/c-style-free-functions-over-interfaces', /Turn its type into a class/],
  ])("for %s uses the student's names", async (program, step) => {
    expect(await stepFor(filesIn(`tests/corpus/${program}`))).toMatch(step);
  });

  test('never moves a decision to the class that it is in', async () => {
    const merged = STARTER.replace('class LabOneA {', 'class Shop {')
      .replaceAll('LabOneA.', 'this.')
      .replaceAll(' static ', ' ')
      .replace(/this.main\(.*/, 'new Shop().main(process.argv.slice(2));')
      .replace(/class Simulator \{([^]*?)\n\}\n\nclass Shop \{/, 'class Shop {$1')
      .replace('new Simulator()', 'this')
      .replace(/const event = new Event\(\);[^]*?return event;/, 'return { time, eventType };');
    expect(await stepFor({ 'LabOneA.ts': merged })).toMatch(
      /^Shop both .* new class.*customerWaiting/,
    );
  });
});

test('a report says what has changed since the last one', async () => {
  const folder = folderWith(solutionWith('lost = 0', 'lost=0'));
  expect((await grade(folder)).stdout).toMatch(/You keep no-methods, [^]*\| private lost=0;/);
  write(folder, SOLUTION);
  expect((await grade(folder)).stdout).toContain('the score was 99; you mended Rule 11.');
});

test('while a case crashes, the crash comes first and the rest is folded', async () => {
  const work = solutionWith('lost = 0', 'lost=0', 'this.lost++;', "throw new Error('oops');");
  const { stdout } = await grade(folderWith(work));
  expect(stdout).toMatch(/Next step\n {2}Mend the crash at Shop.ts:\d+/);
  expect(stdout).not.toContain('Rule 11');
});

test('--case reports that case alone, and its exit code follows it', async () => {
  const runs = [STARTER, edit(STARTER, 'LostCustomer++', 'LostCustomer--')].map((text) =>
    grade(folderWith({ 'LabOneA.ts': text }), '--case', 'three'),
  );
  expect(await Promise.all(runs)).toMatchObject([
    { code: 0, stdout: 'Lab 1a, case three: pass\n' },
    { code: 1, stdout: expect.stringMatching(/^Lab 1a, case three: wrong-answer\n.*should be 1/) },
  ]);
});

test('the trace hint quotes a step of a kind that the case never takes', () => {
  const expected = ['0.5 1 arrives', '0.5 1 served', '1.5 1 done', '0.0 1 0'];
  const printed = ['0.5 1 arrives', 'debug: here', '0.5 1 leaves', '1.5 1 done', '0.0 0 1'];
  expect(built('run/hints').findDivergence(expected, printed)).toMatchObject({
    step: 2,
    actual: '0.5 1 leaves',
  });
});

test('a field that others use is not to be made private first', async () => {
  const work = solutionWith(
    'private lost',
    'public lost',
    'shop.report());',
    'shop.report().slice(0 * shop.lost));',
  );
  const { stdout } = await grade(folderWith(work));
  expect(stdout.replace(/\s+/g, ' ')).toMatch(
    /lost is public and writable, and LabOneA.ts:14 uses it/,
  );
});

test('--html writes one page, with the design drawn and the code as text', async () => {
  const file = path.join(folderWith(), 'report.html');
  await grade(folderWith(solutionWith('lost = 0;', 'lost=0; // <img src=x>')), '--html', file);
  expect(read(file)).toMatch(/Next step[^]*<svg[^]*Agenda[^]*&#60;img/);
  expect(read(file)).not.toMatch(/<img|<script/);
});

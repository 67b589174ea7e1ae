import { LEFTOVERS, leaving } from './fixtures/leftovers';
import { built, observer } from './support/designs';
import { ROOT } from './support/files';
import { classOf, gradeAll, labWith, NO_DESIGN, SOLUTION } from './support/labkit';

test('no case passes by what an earlier one left behind', async () => {
  const cases = ['first', 'second', 'third'].flatMap((input, i) => [
    [`${i}.txt`, input],
    [`${i}.out`, 'answer'],
  ]);
  const programs = Object.entries<any>(LEFTOVERS).map(([name, parts]) => [name, leaving(parts)]);
  const results = await gradeAll(
    classOf(Object.fromEntries(programs)),
    labWith(Object.fromEntries(cases), NO_DESIGN),
  );
  const statuses = programs.map(([name]) => [
    name,
    results[name].cases.map(({ status }) => status),
  ]);
  expect(statuses).toEqual(
    programs.map(([name]) => [name, ['pass', 'wrong-answer', 'wrong-answer']]),
  );
});

test('public cases and probes share one process, and private cases have another', async () => {
  const lab = built('lab/lab').loadLab(ROOT);
  const cases = built('lab/cases')
    .loadCases(lab)
    .map((each, i) => ({ ...each, isPrivate: i >= 12 }));
  const runner = new (built('mark/Runner').Runner)(lab, cases);
  const processes = jest.spyOn(runner.sandbox, 'runInOneProcess');
  const { design } = await runner.run(observer().subjectOf(SOLUTION));
  const privacyIn = ([batches]: any) => [
    ...new Set(batches.flatMap(({ inputs }) => inputs.map((each) => each.isPrivate))),
  ];
  expect([design.level, processes.mock.calls.map(privacyIn).sort()]).toEqual([
    3,
    [[false], [true]],
  ]);
});

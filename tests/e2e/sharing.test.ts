import path from 'node:path';
import { HONEST_PROGRAMS } from '../fixtures/honestPrograms';
import { LEFTOVERS, leaving } from '../fixtures/leftovers';
import { escapes, EXCESSES } from '../fixtures/misbehaving';
import { programWith, SHELL_HABITS } from '../fixtures/shellHabits';
import { WRONG_SOLUTIONS } from '../fixtures/wrongSolutions';
import { corpus } from '../support/corpus';
import { built, observer } from '../support/designs';
import { ROOT } from '../support/files';
import { asFiles, solutionWith } from '../support/labkit';
import { forEachInParallel } from '../support/parallel';
import { setUpTargets } from '../support/targets';

const { judge } = built('run/verdict');

/**
 * The programs whose verdicts, as the grader runs them, are not those of a process for each case.
 */
async function differing(programs, folder = ROOT, adapt = (cases, _alone) => cases) {
  const lab = built('lab/lab').loadLab(folder);
  const { subjectOf } = observer(folder);
  const sandbox = new (built('run/Sandbox').Sandbox)(lab.limits);
  const names: string[] = [];
  await forEachInParallel(programs, async ([name, work]) => {
    const subject = subjectOf(asFiles(work));
    const alone = (each) => sandbox.run(subject.program, each);
    const cases = await adapt(built('lab/cases').loadCases(lab), alone);
    const runner = Object.assign(new (built('mark/Runner').Runner)(lab, cases), { sandbox });
    const shared = (await runner.run(subject)).cases;
    const apart = await Promise.all(cases.map(async (each) => judge(each, await alone(each), lab)));
    const verdicts = (all) =>
      JSON.stringify(all.map(({ status, forbidden }) => [status, forbidden]));
    names.push(...(verdicts(shared) === verdicts(apart) ? [] : [name]));
  });
  return names;
}

const named = (programs) => programs.map(({ name, files }) => [name, files]);
const mapped = (all, make) => Object.entries(all).map(([name, each]) => [name, make(each)]);

test('the corpus and the wrong solutions get the same verdicts either way', async () => {
  const wrong = mapped(WRONG_SOLUTIONS, (edits) => solutionWith(...edits));
  expect(await differing([...named(corpus()), ...wrong])).toEqual([]);
}, 1_800_000);

test.each(['1b', '2a', '2b'])('so do the programs for Lab %s', async (lab) => {
  const programs = named(corpus(`tests/fixtures/series/${lab}`));
  expect(await differing(programs, path.join(ROOT, 'labs', lab))).toEqual([]);
});

test('so do unusual and misbehaving programs, on cases that expect what they print', async () => {
  const targets = await setUpTargets();
  const programs = [
    ...Object.entries(HONEST_PROGRAMS),
    ...mapped(SHELL_HABITS, programWith),
    ...mapped(LEFTOVERS, leaving),
    ...Object.entries(escapes(targets)),
    ...mapped(EXCESSES, ([code]) => code),
  ];
  // A case that fails ends the sharing, so these are made to pass wherever they can.
  const expectingOwnOutput = (cases, alone) =>
    Promise.all(
      [false, true, false].map(async (asFile) => {
        const each = { ...cases[0], input: '1 2\n3\n', asFile };
        return { ...each, output: (await alone(each)).stdout.trim() || 'nothing' };
      }),
    );
  expect(await differing(programs, ROOT, expectingOwnOutput).finally(targets.close)).toEqual([]);
}, 1_800_000);

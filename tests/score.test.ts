import { scoreOf } from '../grader/mark/score';
import { read } from './support/files';

const lab = { caseWeights: {}, ...JSON.parse(read('lab.json')) };

function score(
  { passed = 16, of = 16, level = 3, broken = [] as string[], status = 'graded' },
  settings = lab,
) {
  const evidence: any = {
    status,
    cases: Array.from({ length: of }, (_, i) => ({
      name: `case${i}`,
      status: i < passed ? 'pass' : 'wrong-answer',
    })),
    style: { findings: broken.map((courseRule) => ({ courseRule })) },
    design: { level },
  };
  return scoreOf(evidence, settings);
}

test.each([
  [{ level: 0 }, 0],
  [{ level: 1 }, 50],
  [{ level: 2 }, 75],
  [{}, 100],
  [{ passed: 15 }, 98],
  [{ passed: 8 }, 85],
  [{ passed: 7 }, 13],
  [{ passed: 8, of: 17 }, 14],
  [{ broken: ['a', 'a', 'b'] }, 98],
  [{ broken: [...'abcdefghijkl'] }, 90],
  [{ status: 'compile-error' }, 0],
  [{ status: 'grader-error' }, null],
])('%j scores %s', (work, expected) => {
  expect(score(work)).toMatchObject({ score: expected, maxScore: 100 });
});

test('points that are held back say what releases them', () => {
  expect(score({ passed: 7 }).heldBack).toBe(
    '70 points are held back until at least 8 of the 16 cases pass.',
  );
  expect(score({ level: 0 }).heldBack).toBe(
    '40 points are held back until the design reaches level 1.',
  );
});

test('a gate that floating point cannot hold exactly is still met', () => {
  const settings = { ...lab, gates: { designLevel: 0, shareOfCases: 0.28 } };
  expect(score({ passed: 7, of: 25 }, settings).heldBack).toBeNull();
});

test('a case that weighs as much as the other 15 is worth half of their points', () => {
  const weighted = { ...lab, caseWeights: { case15: 15 } };
  expect(score({ passed: 15 }, weighted).points.cases.earned).toBe(15);
});

test('points that rest on a level which is not known are no mark yet', () => {
  const cases = ['pass', 'crash', 'crash'].map((status, i) => ({ name: `${i}`, status }));
  const evidence = { status: 'graded', cases, style: { findings: [] }, design: { level: null } };
  const scoreWithGate = (designLevel) =>
    scoreOf(evidence as any, { ...lab, gates: { designLevel, shareOfCases: 0.5 } }).score;
  expect([scoreWithGate(1), scoreWithGate(0)]).toEqual([null, 10]);
});

import { built } from './support/designs';
import { write } from './support/files';
import { labWith, ONE_CASE } from './support/labkit';

const { refereeOf } = built('generate/referee');
const { loadLab } = built('lab/lab');

test('a fairness program that prints nothing is named as the cause', async () => {
  const lab = labWith(ONE_CASE, { fairness: 'generator/Fair.ts' });
  write(lab, { 'generator/Fair.ts': 'export {};\n' });
  const referee = await refereeOf(loadLab(lab));
  expect(await referee([{ input: '1\n', output: '1\n' }])).toEqual([
    expect.stringMatching(/Fair\.ts gives no verdict on it$/),
  ]);
});

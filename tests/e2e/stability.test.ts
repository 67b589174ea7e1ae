import { HARMLESS_EDITS } from '../fixtures/harmlessEdits';
import { corpus } from '../support/corpus';
import { observer } from '../support/designs';
import { forEachInParallel } from '../support/parallel';

const { designOf } = observer();
const programs = corpus();

async function misjudged(chosen) {
  const wrong: string[] = [];
  await forEachInParallel(chosen, async ({ name, files, level }) => {
    const design = await designOf(files);
    if (design.level !== level || design.unsure.length > 0) {
      wrong.push(`${name}: ${design.level}, ${[...design.findings, ...design.unsure][0]?.message}`);
    }
  });
  return wrong;
}

test('every program of the corpus is at its level', async () => {
  expect(await misjudged(programs)).toEqual([]);
}, 1_200_000);

// Each edit takes a different third of the corpus, which keeps this to a few minutes.
const EDITS = Object.entries(HARMLESS_EDITS).map(([name, edit], n) => ({ name, edit, n }));

test.each(EDITS)(
  '$name moves no level',
  async ({ edit, n }) => {
    const changed = programs
      .map((each) => ({ ...each, files: edit(each.files) }))
      .filter(({ files }, i) => JSON.stringify(files) !== JSON.stringify(programs[i].files));
    expect(changed.length).toBeGreaterThan(3);
    expect(await misjudged(changed.filter((_, i) => i % 3 === n % 3))).toEqual([]);
  },
  1_200_000,
);

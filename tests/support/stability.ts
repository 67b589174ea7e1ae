import { HARMLESS_EDITS } from '../fixtures/harmlessEdits';
import { observer } from './designs';

/** One test for each edit, over the programs that `choose` picks from those that it changes. */
export function testStability(programs, choose = (changed) => changed) {
  const { designOf } = observer();
  test.each(Object.entries(HARMLESS_EDITS))('%s moves no level', async (_name, edit) => {
    const edited = programs.map((each) => ({ ...each, edited: edit(each.files) }));
    const chosen = choose(
      edited.filter((each) => JSON.stringify(each.edited) !== JSON.stringify(each.files)),
    );
    const moved: string[] = [];
    const queue = [...chosen];
    const work = async () => {
      for (let each; (each = queue.shift());) {
        const { level, findings, unsure } = await designOf(each.edited);
        if (level !== each.level || unsure.length > 0) {
          moved.push(`${each.name}: ${level}, ${[...findings, ...unsure][0]?.message}`);
        }
      }
    };
    await Promise.all([work(), work(), work()]);
    expect(chosen.length).toBeGreaterThan(3);
    expect(moved).toEqual([]);
  }, 1_200_000);
}

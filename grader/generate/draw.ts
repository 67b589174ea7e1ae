import { Case } from '../lab/cases';
import { UsageError } from '../lab/UsageError';
import { arrivalDrawer, isFairCase } from './arrivals';
import { ModelSolution } from './ModelSolution';

/**
 * Each round draws as many as are still needed. Nearly all are fair, so a few rounds are enough.
 */
const MOST_ROUNDS = 20;

export async function drawCases(
  model: ModelSolution,
  seed: number,
  count: number,
): Promise<Case[]> {
  const draw = arrivalDrawer(seed);
  const drawn: { input: string; output: string }[] = [];
  for (let round = 0; drawn.length < count; round++) {
    if (round === MOST_ROUNDS) {
      throw new UsageError(
        `Too few of the inputs that were drawn are fair cases for ${model.folder}.`,
      );
    }
    const inputs = Array.from({ length: count - drawn.length }, () => ({
      input: draw(),
      asFile: false,
    }));
    const outputs = await model.outputsFor(inputs);
    inputs.forEach(({ input }, i) => {
      const output = outputs[i];
      drawn.push(...(output !== undefined && isFairCase(input, output) ? [{ input, output }] : []));
    });
  }
  // Students see these names, so they must not give the seed away.
  const nameOf = (i: number): string =>
    `fresh-${String(i + 1).padStart(String(count).length, '0')}`;
  return drawn.map((each, i) => ({ ...each, name: nameOf(i), asFile: false, isPrivate: true }));
}

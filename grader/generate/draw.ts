import { createHash } from 'node:crypto';
import { Case, toCase } from '../lab/cases';
import { Lab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { LabProgram } from './LabProgram';
import { refereeOf } from './referee';

/**
 * Each round draws as many as are still needed. Nearly all are fair, so a few rounds are enough.
 */
const MOST_ROUNDS = 10;

/** More runs than this in one process could add up to a time limit. */
const MOST_IN_A_ROUND = 50;

export async function drawCases(
  lab: Lab,
  model: LabProgram,
  seed: number,
  count: number,
): Promise<Case[]> {
  const [generator, referee] = await Promise.all([
    LabProgram.at(lab.generator!, lab),
    refereeOf(lab),
  ]);
  const drawn = new Map<string, string>();
  let draws = 0;
  // Two seeds that are close must not share their cases.
  const nextSeed = (): string =>
    `${createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() >>> 1}\n`;

  let lastObjection = 'it draws the same input again and again';
  for (let round = 0; drawn.size < count; round++) {
    if (round === MOST_ROUNDS * Math.ceil(count / MOST_IN_A_ROUND)) {
      throw new UsageError(
        `${generator.file} gave ${drawn.size} fair cases in ${draws} tries: ${lastObjection}.`,
      );
    }
    const seeds = Array.from({ length: Math.min(MOST_IN_A_ROUND, count - drawn.size) }, nextSeed);
    const inputs = (await generator.outputsFor(seeds)).filter((input) => input !== undefined);
    const outputs = await model.outputsFor(inputs);
    const drafts = inputs.flatMap((input, i) =>
      outputs[i]?.trim() ? { input, output: outputs[i] } : [],
    );
    const objections = await referee(drafts);
    drafts
      .filter((_, i) => objections[i] === undefined)
      .forEach(({ input, output }) => drawn.set(input, output));
    lastObjection =
      objections.find(Boolean) ??
      (drafts.length < seeds.length ? 'it, or the reference, fails' : lastObjection);
  }
  // Students see these names, so they must not give the seed away.
  const nameOf = (i: number): string =>
    `fresh-${String(i + 1).padStart(String(count).length, '0')}`;
  return [...drawn].map(([input, output], i) =>
    toCase(lab, { name: nameOf(i), input, output, isPrivate: true }),
  );
}

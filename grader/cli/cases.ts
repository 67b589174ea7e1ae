import path from 'node:path';
import { compile } from '../compile/compile';
import { arrivalDrawer, isFairCase } from '../generate/arrivals';
import { loadCases } from '../lab/cases';
import { LAB_FILE, STARTER_FOLDER } from '../lab/kit';
import { Lab, loadLab } from '../lab/lab';
import { requireEmptyFolder, writeTree } from '../lab/output';
import { UsageError } from '../lab/UsageError';
import { plural } from '../report/layout';
import { Sandbox } from '../run/Sandbox';
import { linesOf } from '../run/text';
import { openSubmission } from '../submission/submission';

/** Each case costs every submission a process, so more than this is surely a slip. */
const MOST_CASES = 1000;

interface Options {
  readonly lab: string;
  readonly seed: number;
  readonly count: number;
  readonly out: string;
}

export async function run({ seed, count, out, ...options }: Options): Promise<number> {
  const lab = loadLab(options.lab);
  if (lab.caseGenerator === undefined) {
    throw new UsageError(`${LAB_FILE} names no caseGenerator, so write this lab's cases yourself.`);
  }
  if (count < 1 || count > MOST_CASES) {
    throw new UsageError(`--count must be from 1 to ${MOST_CASES}.`);
  }
  requireEmptyFolder(out);
  const outputFor = await trustedStarter(lab);

  const draw = arrivalDrawer(seed);
  const cases: { input: string; output: string }[] = [];
  while (cases.length < count) {
    const inputs = Array.from({ length: count - cases.length }, draw);
    const drawn = await Promise.all(
      inputs.map(async (input) => ({ input, output: await outputFor(input) })),
    );
    cases.push(...drawn.filter(({ input, output }) => isFairCase(input, output)));
  }

  // Students see these names, so they must not give the seed away.
  const nameOf = (i: number): string =>
    `fresh-${String(i + 1).padStart(String(count).length, '0')}`;
  writeTree(
    out,
    new Map(
      cases.flatMap(({ input, output }, i) => [
        [`${nameOf(i)}.txt`, input],
        [`${nameOf(i)}.out`, output],
      ]),
    ),
  );
  console.log(`Wrote ${plural(count, 'case')} to ${out}. Use them with --private-cases.`);
  return 0;
}

/** Returns a function that runs the starter, once that has printed every shipped output exactly. */
async function trustedStarter(lab: Lab): Promise<(input: string) => Promise<string>> {
  const folder = path.join(lab.folder, STARTER_FOLDER);
  const changed = new UsageError(
    `Answers come from ${folder}, but it no longer prints what the ` +
      'shipped cases expect. Restore the untouched starter first.',
  );
  const starter = await openSubmission(folder, lab);
  const compiled = 'problem' in starter ? starter.problem : compile(starter.sources, lab);
  if ('reason' in compiled) {
    throw changed;
  }

  const sandbox = new Sandbox(lab.limits);
  const outputFor = async (input: string): Promise<string> => {
    const program = { entry: lab.entry, modules: compiled.modules };
    const run = await sandbox.run(program, { input, asFile: false });
    if (run.exitCode !== 0 || run.exceeded !== null) {
      throw changed;
    }
    return run.stdout;
  };
  await Promise.all(
    loadCases(lab).map(async ({ input, output }) => {
      if (linesOf(await outputFor(input)).join('\n') !== linesOf(output).join('\n')) {
        throw changed;
      }
    }),
  );
  return outputFor;
}

/** `npm run bench`, or `npm run bench -- NAME` for one of those below. Prints Markdown tables. */
import { availableParallelism, cpus } from 'node:os';
import { benchCommands } from './commands';
import { benchCopies } from './copies';
import { benchDesign } from './design';
import { benchEngine } from './engine/compare';
import { benchGrader, benchScale } from './grader';

const BENCHES: Record<string, () => Promise<void>> = {
  grader: benchGrader,
  commands: benchCommands,
  design: benchDesign,
  engine: benchEngine,
  scale: benchScale,
  copies: benchCopies,
};

async function main(names: string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(BENCHES, name));
  if (unknown !== undefined) {
    throw new Error(`There is no ${unknown}. Choose from ${Object.keys(BENCHES).join(', ')}.`);
  }
  console.log(
    `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}`,
  );
  for (const name of names.length > 0 ? names : ['grader', 'engine']) {
    await BENCHES[name]();
  }
}

void main(process.argv.slice(2));

import ts from 'typescript';
import { findCopies } from '../grader/copies/findCopies';
import { readProgram } from '../grader/copies/readProgram';
import { disguise, rewrite, seeded } from '../tests/support/disguises';
import {
  BLIND_COPIES,
  COPY_MARK,
  corpusClass,
  entrant,
  ownLines,
  Program,
  score,
  STARTER,
} from '../tests/support/plantedClass';
import { header, row } from './measure';

/** A program with fewer lines of its own is little more than the starter, and is not copied. */
const FEWEST_OWN_LINES = 20;

/** How many planted copies are found, how many listed pairs are innocent, and what it costs. */
export async function benchCopies(): Promise<void> {
  header('Class', 'Copies', 'Found', 'Innocent pairs', 'Processor seconds', 'Ms for each');
  const independent = corpusClass(300);
  const large = Array.from({ length: 3000 }, (_, i) => mutant(independent[i % 300], i));
  await measure('300', independent, 'blind', BLIND_COPIES);
  await measure(
    '300, variants left in',
    corpusClass(300, { screened: false }),
    'blind',
    BLIND_COPIES,
  );
  await measure('300', independent, 'seeded', copiesAmong(independent, 100));
  await measure('3,000 mutants', large, 'seeded', copiesAmong(large, 100));
}

async function measure(
  title: string,
  programs: readonly Program[],
  kind: string,
  copies: readonly Program[],
): Promise<void> {
  const students = [...programs, ...copies].map(entrant);
  const start = process.cpuUsage();
  const { pairs } = await findCopies(students, {
    known: [],
    handedOut: [STARTER],
    arePartners: () => false,
    read: async (reading) => readProgram(reading),
  });
  const { user, system } = process.cpuUsage(start);
  const milliseconds = (user + system) / 1000;
  const { found, innocent } = score(pairs);
  row(
    title,
    kind,
    `${found} of ${copies.length}`,
    `${innocent} of ${pairs.length}`,
    milliseconds / 1000,
    milliseconds / students.length,
  );
}

function copiesAmong(programs: readonly Program[], count: number): Program[] {
  return programs
    .filter(({ files }) => ownLines(files).size >= FEWEST_OWN_LINES)
    .slice(-count)
    .map(({ name, files }, seed) => ({ name: name + COPY_MARK, files: disguise(files, seed) }));
}

/**
 * There are not 3,000 independent programs to hand, so the calls and operations that are not the
 * starter's get an extra operand at random. A mutant is as costly to read, but no longer works.
 */
function mutant({ name, files }: Program, seed: number): Program {
  const random = seeded(seed);
  const operand = (): number => 2 + Math.floor(random() * 8);
  const mutated = rewrite(files, (node, text) => {
    if (ts.isCallExpression(node) && !STARTER.includes(node.getText())) {
      return `${text(node.expression)}(${[...node.arguments.map(text), operand()].join(', ')})`;
    }
    return (
      ts.isBinaryExpression(node) &&
      !STARTER.includes(node.getText()) &&
      `${text(node.left)} ${node.operatorToken.getText()} (${text(node.right)}) % ${operand()}`
    );
  });
  return { name: `${name} ${seed}`, files: mutated };
}

import { appendFileSync, cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { newFolder, ROOT } from './measure';

const CORPUS_FOLDER = path.join(ROOT, 'tests', 'corpus');

/** The design corpus, which was written with no thought of speed, in an order that mixes levels. */
export const CORPUS = readdirSync(CORPUS_FOLDER)
  .flatMap((level) => readdirSync(path.join(CORPUS_FOLDER, level)).map((name) => [name, level]))
  .sort()
  .map(([name, level]) => path.join(CORPUS_FOLDER, level, name));

export const SAMPLE = CORPUS[0];

/** Added to the end of an entry file, in turn. */
const FAULTS = [
  'class {',
  'const wrong: number = "type";',
  'import "./Missing";',
  'throw new Error("oops");',
  'process.on("exit", () => console.log("debug"));',
  'require("fs").writeFileSync("log.txt", "");',
  'require("child_process").execSync("ls");',
  'for (;;) console.log("x".repeat(999));',
  'for (const all = []; ; ) all.push(Buffer.alloc(5e7, 1));',
  'for (;;) {}',
];

/** A folder of submissions in which no two files are the same. One in ten is faulty, if asked. */
export function classOf(size: number, { withFaults = false } = {}): string {
  const download = newFolder();
  for (let i = 0; i < size; i++) {
    const folder = path.join(download, `student-${i}`);
    cpSync(CORPUS[i % CORPUS.length], folder, { recursive: true });
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .forEach((file) => appendFileSync(path.join(folder, file), `export type Own${i} = ${i};\n`));
    if (withFaults && i % 10 === 0) {
      appendFileSync(path.join(folder, 'LabOneA.ts'), FAULTS[(i / 10) % FAULTS.length]);
    }
  }
  return download;
}

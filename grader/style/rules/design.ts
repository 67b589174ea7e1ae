import { spawnSync } from 'node:child_process';
import path from 'node:path';
import type ts from 'typescript';
import { compile } from '../../compile/compile';
import type { Design } from '../../design/design';
import type { EditorRequest } from '../../design/editorProcess';
import { Lab } from '../../lab/lab';
import { Source } from '../../submission/sources';
import { servicesOf, styleRule } from './rule';

/** A program that loops for ever must not hold an editor up for longer than this. */
const MOST_MILLISECONDS = 5000;

/** ESLint asks about each file in turn, and the design is that of all of them. */
let latest: { readonly key: string; readonly design: Design | undefined } | undefined;

/** Shows the grader's design findings in the editor, whenever the program compiles. */
export const design = styleRule(
  { messages: { finding: '{{cost}}: {{message}} {{nextStep}}' } },
  (context) => ({
    Program(node) {
      const lab = context.settings.lab as Lab;
      const services = servicesOf(context.sourceCode);
      const { fileName } = services.esTreeNodeToTSNodeMap.get(node);
      const folder = folderOfEntry(fileName, lab.entry, services.program);
      if (folder === undefined || lab.design.levels.length === 0) {
        return;
      }
      const sources = services.program
        .getSourceFiles()
        .filter(
          (file) => file.fileName.startsWith(folder) && !file.fileName.includes('node_modules'),
        )
        .map(({ fileName: name, text }): [string, Source] => [name.slice(folder.length), { text }]);
      const key = JSON.stringify([lab, sources]);
      latest = latest?.key === key ? latest : { key, design: judge(lab, sources) };

      for (const { file, line, blocks, message, nextStep } of latest.design?.findings ?? []) {
        if (folder + file === fileName) {
          const cost = blocks === null ? 'Advice' : `For design level ${blocks}`;
          const loc = { start: { line, column: 0 }, end: { line: line + 1, column: 0 } };
          context.report({ loc, messageId: 'finding', data: { cost, message, nextStep } });
        }
      }
    },
  }),
);

function folderOfEntry(file: string, entry: string, program: ts.Program): string | undefined {
  return [...file.matchAll(/\//g)]
    .map(({ index }) => file.slice(0, index + 1))
    .findLast((folder) => program.getSourceFile(folder + entry) !== undefined);
}

function judge(lab: Lab, sources: [string, Source][]): Design | undefined {
  const compiled = compile(new Map(sources), lab);
  if ('reason' in compiled) {
    return undefined;
  }
  const program = { entry: lab.entry, modules: compiled.modules };
  // In VS Code, this process is the editor's own program and not Node.
  const node = process.versions.electron === undefined ? process.execPath : 'node';
  const { status, stdout } = spawnSync(
    node,
    [path.join(__dirname, '../../design/editorProcess.js')],
    {
      input: JSON.stringify({ lab, program, sources } satisfies EditorRequest),
      timeout: MOST_MILLISECONDS,
      windowsHide: true,
    },
  );
  return status === 0 ? JSON.parse(stdout.toString()) : undefined;
}

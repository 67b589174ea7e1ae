import path from 'node:path';
import type { ParserServicesWithTypeInformation } from '@typescript-eslint/utils';
import ts from 'typescript';
import { closure } from '../../collections/sets';
import { specifiersIn } from '../../compile/specifiers';
import { Design, judgeDesign } from '../../design/design';
import { LabFacts, styleRule } from './rule';

const judged = new WeakMap<ts.Program, Map<ts.SourceFile, Design>>();

/** Shows the grader's design findings in the editor. */
export const design = styleRule(
  {
    messages: { finding: '{{cost}}: {{message}} {{nextStep}}' },
  },
  (context) => ({
    Program(node) {
      const { entry, highestLevel } = context.settings.lab as LabFacts;
      const services = context.sourceCode.parserServices as ParserServicesWithTypeInformation;
      const { program } = services;
      const { fileName } = services.esTreeNodeToTSNodeMap.get(node);
      const folders = closure([path.posix.dirname(fileName)], (folder) => [
        path.posix.dirname(folder),
      ]);
      const main = [...folders]
        .map((folder) => program.getSourceFile(`${folder}/${entry}`))
        .find(Boolean);
      if (main === undefined) {
        return;
      }

      const designs = judged.get(program) ?? new Map<ts.SourceFile, Design>();
      if (!designs.has(main)) {
        const files = [...closure([main], (file) => filesImportedBy(file, program))];
        judged.set(program, designs.set(main, judgeDesign(program, files, highestLevel, String)));
      }
      for (const finding of designs.get(main)!.findings.filter(({ file }) => file === fileName)) {
        const { line, blocks, message, nextStep } = finding;
        const cost = blocks === null ? 'Advice' : `For design level ${blocks}`;
        const loc = { start: { line, column: 0 }, end: { line: line + 1, column: 0 } };
        context.report({ loc, messageId: 'finding', data: { cost, message, nextStep } });
      }
    },
  }),
);

function filesImportedBy(file: ts.SourceFile, program: ts.Program): ts.SourceFile[] {
  return specifiersIn(file)
    .flatMap((name) => program.getTypeChecker().getSymbolAtLocation(name)?.declarations ?? [])
    .filter(ts.isSourceFile)
    .filter((imported) => !imported.isDeclarationFile);
}

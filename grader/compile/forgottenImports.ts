import path from 'node:path';
import ts from 'typescript';
import { Finding } from '../submission/problem';
import { Sources } from '../submission/sources';
import { relativePath } from './host';

/**
 * Node has a global Event. A student who forgets to import their own is told by the compiler only
 * that it lacks members which they can see that it has.
 */
export function forgottenImports(
  file: ts.SourceFile,
  checker: ts.TypeChecker,
  sources: Sources,
): Finding[] {
  const ownFiles = new Map(
    [...sources.keys()].map((name) => [path.posix.basename(name, '.ts'), name]),
  );
  const findings = new Map<string, Finding>();
  const visit = (node: ts.Node): void => {
    const namesType =
      ts.isTypeReferenceNode(node.parent ?? node) ||
      ts.isNewExpression(node.parent ?? node) ||
      ts.isExpressionWithTypeArguments(node.parent ?? node);
    if (namesType && ts.isIdentifier(node) && ownFiles.has(node.text) && !findings.has(node.text)) {
      const declarations = checker.getSymbolAtLocation(node)?.declarations;
      if (declarations?.every((each) => each.getSourceFile().isDeclarationFile)) {
        findings.set(node.text, {
          rule: 'import',
          file: relativePath(file.fileName),
          line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1,
          message:
            `This ${node.text} is Node's own. To use yours, export it from ` +
            `${ownFiles.get(node.text)} and import it here.`,
        });
      }
    }
    node.forEachChild(visit);
  };
  visit(file);
  return [...findings.values()];
}

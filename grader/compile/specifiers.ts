import ts from 'typescript';
import { findAll } from './syntax';

/** The string in each import, re-export, `import()` and `require()` of a file. */
export function specifiersIn(file: ts.SourceFile): ts.StringLiteralLike[] {
  return findAll([file], ts.isStringLiteralLike).filter(({ parent }) => namesModule(parent));
}

function namesModule(parent: ts.Node): boolean {
  if (ts.isCallExpression(parent)) {
    return ['import', 'require'].includes(parent.expression.getText());
  }
  return (
    ts.isImportDeclaration(parent) ||
    ts.isExportDeclaration(parent) ||
    ts.isExternalModuleReference(parent) ||
    ts.isImportTypeNode(parent.parent ?? parent)
  );
}

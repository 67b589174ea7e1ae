import ts from 'typescript';

/** The string in each import, re-export, `import()` and `require()` of a file. */
export function specifiersIn(
  node: ts.Node,
  found: ts.StringLiteralLike[] = [],
): ts.StringLiteralLike[] {
  if (ts.isStringLiteralLike(node) && namesModule(node.parent)) {
    found.push(node);
  }
  node.forEachChild((child) => void specifiersIn(child, found));
  return found;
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

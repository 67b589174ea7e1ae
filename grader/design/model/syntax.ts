import ts from 'typescript';

/** Code that runs as a whole: a function, a file's top level, or a class's field initialisers. */
export type Unit = ts.FunctionLikeDeclaration | ts.SourceFile | ts.ClassLikeDeclaration;

/** A place that holds a value: a field, a record's property, a variable or a parameter. */
export type Cell = ts.Declaration;

export type Class = ts.ClassLikeDeclaration;

export function isFunction(node: ts.Node): node is ts.FunctionLikeDeclaration {
  return ts.isFunctionLike(node) && 'body' in node && node.body !== undefined;
}

export function isUnit(node: ts.Node): node is Unit {
  return isFunction(node) || ts.isSourceFile(node) || ts.isClassLike(node);
}

export function unitAround(node: ts.Node): Unit {
  return ts.findAncestor(node.parent, isUnit) ?? node.getSourceFile();
}

export function classAround(node: ts.Node): Class | undefined {
  return ts.findAncestor(node, ts.isClassLike);
}

export function contains(outer: ts.Node, inner: ts.Node): boolean {
  return ts.findAncestor(inner, (node) => node === outer) !== undefined;
}

const walked = new WeakMap<ts.Node, readonly ts.Node[]>();

/** The node and all below it, less types, other units, and branches that can never run. */
export function ownNodes(root: ts.Node): readonly ts.Node[] {
  if (walked.has(root)) {
    return walked.get(root)!;
  }
  const nodes: ts.Node[] = [];
  walked.set(root, nodes);
  const visit = (node: ts.Node): void => {
    if (ts.isTypeNode(node) || ts.isInterfaceDeclaration(node) || isDeadBranch(node)) {
      return;
    }
    nodes.push(node);
    if (node === root || !isUnit(node)) {
      node.forEachChild(visit);
    }
  };
  visit(root);
  return nodes;
}

function isDeadBranch(node: ts.Node): boolean {
  return (
    node.parent !== undefined &&
    ts.isIfStatement(node.parent) &&
    node.parent.thenStatement === node &&
    node.parent.expression.kind === ts.SyntaxKind.FalseKeyword
  );
}

/** The expression inside any brackets, casts, `!` and `await`. */
export function unwrap(node: ts.Expression): ts.Expression {
  const isWrapper =
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isAwaitExpression(node);
  return isWrapper ? unwrap(node.expression) : node;
}

/** The `b` of `a.b` and of `a['b']`, with the `a`. */
export function memberAccess(node: ts.Node): { object: ts.Expression; name: string } | undefined {
  if (ts.isPropertyAccessExpression(node)) {
    return { object: node.expression, name: node.name.text };
  }
  if (ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression)) {
    return { object: node.expression, name: node.argumentExpression.text };
  }
  return undefined;
}

export function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  return (
    ts.isBinaryExpression(node) &&
    node.operatorToken.kind >= ts.SyntaxKind.FirstAssignment &&
    node.operatorToken.kind <= ts.SyntaxKind.LastAssignment
  );
}

/** The direction and operand of `++` and `--`. */
export function stepOf(node: ts.Node): { up: boolean; operand: ts.Expression } | undefined {
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) {
    return undefined;
  }
  const up = node.operator === ts.SyntaxKind.PlusPlusToken;
  return up || node.operator === ts.SyntaxKind.MinusMinusToken
    ? { up, operand: node.operand }
    : undefined;
}

export function isField(cell: Cell): boolean {
  return ts.isPropertyDeclaration(cell) || ts.isParameterPropertyDeclaration(cell, cell.parent);
}

/** A property of an interface, a type literal or an object literal. */
export function isRecordProperty(cell: Cell): boolean {
  return (
    ts.isPropertySignature(cell) ||
    ts.isPropertyAssignment(cell) ||
    ts.isShorthandPropertyAssignment(cell)
  );
}

export function isVariable(cell: Cell): boolean {
  return ts.isVariableDeclaration(cell) || ts.isBindingElement(cell);
}

export function isModuleVariable(cell: Cell): boolean {
  return ts.isVariableDeclaration(cell) && cell.parent.parent.parent === cell.getSourceFile();
}

export function hasModifier(declaration: ts.Node, flags: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(declaration as ts.Declaration) & flags) !== 0;
}

export function isStatic(declaration: ts.Node): boolean {
  return hasModifier(declaration, ts.ModifierFlags.Static);
}

/** The class member that a function is: a method, an accessor, or a field that holds it. */
export function memberOf(unit: Unit): ts.Node | undefined {
  const member = ts.isPropertyDeclaration(unit.parent ?? unit) ? unit.parent : unit;
  const isMember =
    isFunction(unit) && !ts.isConstructorDeclaration(unit) && ts.isClassLike(member.parent);
  return isMember ? member : undefined;
}

export function statementsOf(unit: Unit): readonly ts.Node[] {
  const body = isFunction(unit) ? unit.body! : unit;
  return ts.isBlock(body) ? body.statements : [body];
}

/** What a function returns or yields. */
export function resultsOf(unit: Unit): ts.Expression[] {
  if (ts.isArrowFunction(unit) && !ts.isBlock(unit.body)) {
    return [unit.body];
  }
  return ownNodes(unit).flatMap((node) =>
    ts.isReturnStatement(node) || ts.isYieldExpression(node) ? (node.expression ?? []) : [],
  );
}

/** `Server.busy` for a member, and the bare name for anything else. */
export function nameOf(node: ts.Node): string {
  const name = ts.getNameOfDeclaration(node as ts.Declaration)?.getText() ?? 'unnamed';
  const isMember = !ts.isClassLike(node) && (isField(node as Cell) || ts.isClassLike(node.parent));
  return isMember ? `${nameOf(classAround(node)!)}.${name}` : name;
}

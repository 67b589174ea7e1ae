import ts from 'typescript';
import { contains, isFunction, ownNodes, resultsOf, Unit } from './syntax';

/** A point where the code goes one way or another. */
export interface Branch {
  readonly node: ts.Node;
  readonly conditions: readonly ts.Expression[];

  /** The code that runs or not, depending on the conditions. */
  readonly controlled: readonly ts.Node[];
}

/** The branches in a piece of code, less those that only check a precondition. */
export function branchesIn(code: ts.Node): Branch[] {
  return ownNodes(code).flatMap((node): Branch[] => {
    if (ts.isIfStatement(node) && !isGuard(node)) {
      const arms = [node.thenStatement, node.elseStatement ?? []].flat();
      const controlled = [...arms, ...(arms.some(jumpsAway) ? statementsAfter(node) : [])];
      return [{ node, conditions: [node.expression], controlled }];
    }
    if (ts.isConditionalExpression(node)) {
      return [{ node, conditions: [node.condition], controlled: [node.whenTrue, node.whenFalse] }];
    }
    if (ts.isSwitchStatement(node)) {
      const labels = node.caseBlock.clauses
        .filter(ts.isCaseClause)
        .map((clause) => clause.expression);
      return [{ node, conditions: [node.expression, ...labels], controlled: [node.caseBlock] }];
    }
    const isShortCircuit =
      ts.isBinaryExpression(node) &&
      ts.isExpressionStatement(node.parent) &&
      ['&&', '||'].includes(node.operatorToken.getText());
    return isShortCircuit ? [{ node, conditions: [node.left], controlled: [node.right] }] : [];
  });
}

/** What a function's result depends on: what it returns, and the conditions on the way there. */
export function outcomesOf(unit: Unit): ts.Expression[] {
  const results = isFunction(unit) ? resultsOf(unit) : [];
  const conditions = ownNodes(unit)
    .filter((node) => results.some((result) => contains(node, result)))
    .flatMap(conditionOf);
  return [...results, ...conditions];
}

export function conditionOf(node: ts.Node): ts.Expression[] {
  if (ts.isForStatement(node)) {
    return [node.condition ?? []].flat();
  }
  const hasOne =
    ts.isIfStatement(node) ||
    ts.isWhileStatement(node) ||
    ts.isDoStatement(node) ||
    ts.isForOfStatement(node) ||
    ts.isSwitchStatement(node);
  return hasOne ? [node.expression] : [];
}

/** Whether the node is part of an `assert` or of an `if` that only throws. */
export function isInCheck(node: ts.Node): boolean {
  return (
    ts.findAncestor(
      node,
      (each) =>
        (ts.isIfStatement(each) && isGuard(each)) ||
        (ts.isCallExpression(each) && /^(console\.)?assert\b/.test(each.expression.getText())),
    ) !== undefined
  );
}

function isGuard(node: ts.IfStatement): boolean {
  return (
    node.elseStatement === undefined && ts.isThrowStatement(lastStatementOf(node.thenStatement))
  );
}

function jumpsAway(arm: ts.Statement): boolean {
  const last = lastStatementOf(arm);
  return ts.isReturnStatement(last) || ts.isBreakOrContinueStatement(last);
}

function lastStatementOf(statement: ts.Statement): ts.Statement {
  return (ts.isBlock(statement) ? statement.statements.at(-1) : undefined) ?? statement;
}

function statementsAfter(statement: ts.Statement): ts.Statement[] {
  const siblings =
    'statements' in statement.parent ? (statement.parent as ts.Block).statements : [];
  return [...siblings].filter((sibling) => sibling.pos > statement.pos);
}

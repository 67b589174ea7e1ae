/** Statements that compile, and that no one means as they are written. */
import ts from 'typescript';
import { findAll } from '../syntax';
import { FailingProgram, holdsFrame, Suspect, suspectAt } from './suspect';

export function statementSlips({ files, checker }: FailingProgram): Suspect[] {
  return [
    ...findAll(files, ts.isForStatement).flatMap(readsPastTheEnd),
    ...findAll(files, ts.isForInStatement).flatMap((loop) => takesIndexesForValues(loop, checker)),
    ...findAll(files, ts.isIfStatement).flatMap(assignsInTest),
    ...findAll(files, ts.isCaseClause).flatMap(fallsThrough),
  ];
}

/** `for (let i = 0; i <= times.length; i++)`, with `times[i]` in its body. */
function readsPastTheEnd(loop: ts.ForStatement): Suspect[] {
  const [, index, array] = /^(\w+) <= (.*)\.length$/.exec(loop.condition?.getText() ?? '') ?? [];
  if (!loop.statement.getText().includes(`${array}[${index}]`)) {
    return [];
  }
  const message = `The last index is length - 1, so this reads past the end of ${array}. Write <.`;
  const explains: Suspect['explains'] = ({ error, frames }) =>
    !error || frames.some((frame) => holdsFrame(loop, frame));
  return [suspectAt(loop, message, explains)];
}

/** `for (const time in times)`, with no `times[...]` in its body. */
function takesIndexesForValues(loop: ts.ForInStatement, checker: ts.TypeChecker): Suspect[] {
  const { expression, statement } = loop;
  const isOverArray = checker.isArrayType(checker.getTypeAtLocation(expression));
  const usesIndex = statement.getText().includes(`${expression.getText()}[`);
  const message = "'in' goes through an array's indexes, as text. For its values, write 'of'.";
  return isOverArray && !usesIndex ? [suspectAt(loop, message)] : [];
}

/** `if (busy = true)` */
function assignsInTest(test: ts.IfStatement): Suspect[] {
  const { expression } = test;
  const assigns = ts.isBinaryExpression(expression) && expression.operatorToken.getText() === '=';
  return assigns ? [suspectAt(test, 'A single = sets a value. To compare, write ===.')] : [];
}

function fallsThrough(clause: ts.CaseClause): Suspect[] {
  const runsOn =
    clause.statements.length > 0 &&
    clause !== clause.parent.clauses.at(-1) &&
    !/\b(break|return|continue|throw)\b/.test(clause.getText());
  return runsOn ? [suspectAt(clause, 'This case runs on into the next. End it with break.')] : [];
}

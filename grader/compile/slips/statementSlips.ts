/** Statements that compile, and that no one means as they are written. */
import ts from 'typescript';
import { findAll, findingAt } from '../syntax';
import { FailingProgram, holdsFrame, Suspect, suspectAt } from './suspect';

export function statementSlips({ files, checker }: FailingProgram): Suspect[] {
  const tests = findAll(files, ts.isIfStatement);
  const oneTooFar = findAll(files, ts.isForStatement).flatMap((loop): Suspect[] => {
    const [, index, array] = /^(\w+) <= (.*)\.length$/.exec(loop.condition?.getText() ?? '') ?? [];
    const message =
      'The last index is length - 1, so this reads ' + `past the end of ${array}. Write <.`;
    return loop.statement.getText().includes(`${array}[${index}]`)
      ? [
          {
            finding: findingAt(loop, 'slip', message),
            explains: ({ error, frames }) =>
              !error || frames.some((each) => holdsFrame(loop, each)),
          },
        ]
      : [];
  });
  const overKeys = findAll(files, ts.isForInStatement).filter(
    ({ expression, statement }) =>
      checker.isArrayType(checker.getTypeAtLocation(expression)) &&
      !statement.getText().includes(`${expression.getText()}[`),
  );
  const assigning = tests.filter(
    ({ expression }) =>
      ts.isBinaryExpression(expression) && expression.operatorToken.getText() === '=',
  );
  const fallingThrough = findAll(files, ts.isCaseClause).filter(
    (clause) =>
      clause.statements.length > 0 &&
      clause !== clause.parent.clauses.at(-1) &&
      !/\b(break|return|continue|throw)\b/.test(clause.getText()),
  );
  return [
    ...oneTooFar,
    ...overKeys.map((loop) =>
      suspectAt(loop, "'in' goes through an array's indexes, as text. For its values, write 'of'."),
    ),
    ...assigning.map((test) => suspectAt(test, 'A single = sets a value. To compare, write ===.')),
    ...fallingThrough.map((clause) =>
      suspectAt(clause, 'This case runs on into the next. End it with break.'),
    ),
  ];
}

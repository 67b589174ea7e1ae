import ts from 'typescript';
import { calledName, findAll, findingAt, isCalled } from '../syntax';
import { FailingProgram, holdsFrame, Suspect, Symptom } from './suspect';

/** Methods that are named without being called, and plain functions that use `this`. */
export function lostThis({ files, checker }: FailingProgram): Suspect[] {
  const named = [
    ...findAll(files, ts.isPropertyAccessExpression)
      .filter((access) => !isCalled(access) && !ts.isPropertyAccessExpression(access.parent))
      .map((node) => ({ node, symbol: checker.getSymbolAtLocation(node.name) })),
    ...findAll(files, ts.isBindingElement).map((node) => ({
      node,
      symbol: checker
        .getTypeAtLocation(node.parent)
        .getProperty((node.propertyName ?? node.name).getText()),
    })),
  ];
  const methods = named.flatMap(({ node, symbol }): Suspect[] => {
    const method = symbol?.valueDeclaration;
    if (!method || !ts.isMethodDeclaration(method) || method.getSourceFile().isDeclarationFile) {
      return [];
    }
    const [text, { parent }] = [node.getText(), node];
    if (isNeverRun(node)) {
      const message = `${text} is named here, but not called. Write ${text}(...).`;
      return [{ finding: findingAt(node, 'not-called', message), explains: ({ error }) => !error }];
    }
    const isGivenThis =
      ts.isCallExpression(parent) &&
      parent.arguments.at(-1) !== node &&
      ['forEach', 'map', 'filter'].includes(calledName(parent));
    const message =
      `${text} is handed on without its object, so 'this' is lost when it runs. Call it from an ` +
      'arrow function, as in (value) => ' +
      `${ts.isBindingElement(node) ? 'object.' : ''}${text}(value).`;
    return (method.body === undefined || usesThis(method)) && !isGivenThis
      ? [{ finding: findingAt(node, 'lost-this', message), explains: goesWrongIn(method) }]
      : [];
  });
  const functions = findAll(files, ts.isFunctionExpression)
    .filter((each) => usesThis(each) && !ts.isPropertyAccessExpression(each.parent))
    .map((each) => ({
      finding: findingAt(
        each,
        'lost-this',
        "A plain 'function' has a 'this' of its own, which is not your object. Write an arrow " +
          'function, as in (value) => { ... }.',
      ),
      explains: goesWrongIn(each),
    }));
  return [...methods, ...functions];
}

/** As a statement, a condition or a part of a text, a method is of no use. */
function isNeverRun({ parent }: ts.Node): boolean {
  return (
    ts.isExpressionStatement(parent) ||
    ts.isPrefixUnaryExpression(parent) ||
    ts.isTemplateSpan(parent) ||
    (ts.isCallExpression(parent) && parent.expression.getText() === 'console.log') ||
    (ts.isArrowFunction(parent) && !ts.isCallExpression(parent.body))
  );
}

function usesThis(routine: ts.FunctionLikeDeclaration): boolean {
  const isThis = (node: ts.Node): node is ts.ThisExpression =>
    node.kind === ts.SyntaxKind.ThisKeyword;
  return findAll([routine], isThis).length > 0;
}

/** With another object as `this`, a routine can also do the wrong thing without a crash. */
function goesWrongIn(routine: ts.Node): (symptom: Symptom) => boolean {
  return ({ error, frames }) =>
    error === null ||
    (error.startsWith('TypeError') && frames.some((each) => holdsFrame(routine, each)));
}

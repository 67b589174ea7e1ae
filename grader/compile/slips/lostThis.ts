import ts from 'typescript';
import { calledName, findAll, findingAt, isCalled } from '../syntax';
import { didNotCrash, FailingProgram, holdsFrame, Suspect, Symptom } from './suspect';

interface Mention {
  readonly node: ts.Node;
  readonly method: ts.MethodDeclaration;
}

/** Methods that are named without being called, and plain functions that use `this`. */
export function lostThis(program: FailingProgram): Suspect[] {
  return [
    ...uncalledMethods(program).flatMap(({ node, method }) => slipInNaming(node, method)),
    ...findAll(program.files, ts.isFunctionExpression).flatMap(slipInPlainFunction),
  ];
}

/** Each `shop.arrive` or `const { arrive } = shop` that names one of the student's methods. */
function uncalledMethods({ files, checker }: FailingProgram): Mention[] {
  const accessed = findAll(files, ts.isPropertyAccessExpression)
    .filter((access) => !isCalled(access) && !ts.isPropertyAccessExpression(access.parent))
    .map((node) => ({ node, symbol: checker.getSymbolAtLocation(node.name) }));
  const destructured = findAll(files, ts.isBindingElement).map((node) => {
    const name = (node.propertyName ?? node.name).getText();
    return { node, symbol: checker.getTypeAtLocation(node.parent).getProperty(name) };
  });
  return [...accessed, ...destructured].flatMap(({ node, symbol }) => {
    const method = symbol?.valueDeclaration;
    return method && ts.isMethodDeclaration(method) && !method.getSourceFile().isDeclarationFile
      ? [{ node, method }]
      : [];
  });
}

function slipInNaming(node: ts.Node, method: ts.MethodDeclaration): Suspect[] {
  const text = node.getText();
  if (isNeverRun(node)) {
    const message = `${text} is named here, but not called. Write ${text}(...).`;
    return [{ finding: findingAt(node, 'not-called', message), explains: didNotCrash }];
  }
  const mayUseThis = method.body === undefined || usesThis(method);
  if (!mayUseThis || isGivenThis(node)) {
    return [];
  }
  const callee = ts.isBindingElement(node) ? `object.${text}` : text;
  const message =
    `${text} is handed on without its object, so 'this' is lost when it runs. ` +
    `Call it from an arrow function, as in (value) => ${callee}(value).`;
  return [{ finding: findingAt(node, 'lost-this', message), explains: goesWrongIn(method) }];
}

function slipInPlainFunction(routine: ts.FunctionExpression): Suspect[] {
  // In `function () { ... }.bind(this)`, the function is given its object.
  if (!usesThis(routine) || ts.isPropertyAccessExpression(routine.parent)) {
    return [];
  }
  const message =
    "A plain 'function' has a 'this' of its own, which is not your object. " +
    'Write an arrow function, as in (value) => { ... }.';
  return [{ finding: findingAt(routine, 'lost-this', message), explains: goesWrongIn(routine) }];
}

/** In `times.forEach(this.add, this)`, the last argument becomes the method's `this`. */
function isGivenThis(node: ts.Node): boolean {
  const { parent } = node;
  return (
    ts.isCallExpression(parent) &&
    parent.arguments.at(-1) !== node &&
    ['forEach', 'map', 'filter'].includes(calledName(parent))
  );
}

/** Whether nothing can call the method later, as in `shop.close;` or `if (!server.isBusy)`. */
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

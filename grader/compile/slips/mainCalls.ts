import ts from 'typescript';
import { calledName, findAll, findingAt, placeOf } from '../syntax';
import { FailingProgram, Suspect } from './suspect';

const MAIN = 'main';

/** `main` is called twice, or never. */
export function mainCalls({ files }: FailingProgram): Suspect[] {
  const main = findAll([files[0]], ts.isMethodDeclaration).find(
    ({ name }) => name.getText() === MAIN,
  );
  if (main === undefined) {
    return [];
  }
  const all = findAll(files, ts.isCallExpression).filter((call) => calledName(call) === MAIN);
  const calls = all.filter((call) => !ts.findAncestor(call, (each) => each === main));
  if (calls.length === 0) {
    const mention = findAll(files, ts.isPropertyAccessExpression).find(
      ({ name }) => name.text === MAIN,
    );
    const owner = (main.parent as ts.ClassDeclaration).name?.text;
    const call = `${owner}.main(${main.parameters.length > 0 ? 'process.argv.slice(2)' : ''});`;
    const why =
      mention === undefined
        ? 'Unlike Java, Node just runs the file from top to bottom'
        : all.length > 0
          ? 'This call is inside main itself'
          : 'This only names it';
    const message =
      `Nothing calls main. ${why}. The file's last ` + `line, outside the class, must be: ${call}`;
    const finding = findingAt(mention ?? main.name, 'main-not-called', message);
    return [{ finding, explains: ({ printedNothing, error }) => printedNothing && !error }];
  }

  const isOneOfTwoWays = (node: ts.Node): boolean =>
    (ts.isIfStatement(node) && node.elseStatement !== undefined) ||
    ts.isConditionalExpression(node) ||
    ts.isFunctionLike(node) ||
    ts.isCatchClause(node);
  const [first, second] = calls.filter((call) => !ts.findAncestor(call, isOneOfTwoWays));
  if (second === undefined) {
    return [];
  }
  const message =
    `main is called twice, here and at ${placeOf(first)}. The second run finds the input used ` +
    'up, or carries on from the first. Keep one call, at the end of the entry file.';
  return [{ finding: findingAt(second, 'main-called-twice', message), explains: () => true }];
}

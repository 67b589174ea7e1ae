import ts from 'typescript';
import { calledName, findAll, findingAt, placeOf } from '../syntax';
import { endedSilently, FailingProgram, Suspect } from './suspect';

const MAIN = 'main';

/** `main` is called twice, or never. */
export function mainCalls({ files }: FailingProgram): Suspect[] {
  const main = findAll([files[0]], ts.isMethodDeclaration).find(
    ({ name }) => name.getText() === MAIN,
  );
  if (main === undefined) {
    return [];
  }
  const calls = findAll(files, ts.isCallExpression).filter((call) => calledName(call) === MAIN);
  const fromOutside = calls.filter((call) => !ts.findAncestor(call, (each) => each === main));
  return fromOutside.length === 0
    ? [neverCalled(main, files, calls.length > 0)]
    : calledTwice(fromOutside);
}

function neverCalled(
  main: ts.MethodDeclaration,
  files: readonly ts.SourceFile[],
  callsItself: boolean,
): Suspect {
  const mention = findAll(files, ts.isPropertyAccessExpression).find(
    ({ name }) => name.text === MAIN,
  );
  let why = 'Unlike Java, Node just runs the file from top to bottom';
  if (mention !== undefined) {
    why = callsItself ? 'This call is inside main itself' : 'This only names it';
  }
  const owner = (main.parent as ts.ClassDeclaration).name?.text;
  const call = `${owner}.main(${main.parameters.length > 0 ? 'process.argv.slice(2)' : ''});`;
  const repair = `The file's last line, outside the class, must be: ${call}`;
  const message = `Nothing calls main. ${why}. ${repair}`;
  const finding = findingAt(mention ?? main.name, 'main-not-called', message);
  return { finding, explains: endedSilently };
}

function calledTwice(calls: readonly ts.CallExpression[]): Suspect[] {
  const [first, second] = calls.filter((call) => !ts.findAncestor(call, mayNotRun));
  if (second === undefined) {
    return [];
  }
  const message =
    `main is called twice, here and at ${placeOf(first)}. The second run finds the input used ` +
    'up, or carries on from the first. Keep one call, at the end of the entry file.';
  return [{ finding: findingAt(second, 'main-called-twice', message), explains: () => true }];
}

/** A call inside such a node may be the alternative to another call, and not a second one. */
function mayNotRun(node: ts.Node): boolean {
  return (
    (ts.isIfStatement(node) && node.elseStatement !== undefined) ||
    ts.isConditionalExpression(node) ||
    ts.isFunctionLike(node) ||
    ts.isCatchClause(node)
  );
}

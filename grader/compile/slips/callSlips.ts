/** Built-in functions that do not do what a beginner expects of them. */
import ts from 'typescript';
import { calledName, findAll } from '../syntax';
import { FailingProgram, Suspect, suspectAt } from './suspect';

/** Each gives a new value, and leaves the old one as it was. */
const COPYING = ['slice', 'filter', 'concat', 'toSorted', 'trim', 'toFixed'];

export function callSlips({ files, checker }: FailingProgram): Suspect[] {
  const isBuiltIn = (call: ts.CallExpression): boolean =>
    checker.getResolvedSignature(call)?.declaration?.getSourceFile().isDeclarationFile ?? false;
  const calls = findAll(files, ts.isCallExpression).filter(isBuiltIn);
  const callsTo = (...names: string[]): ts.CallExpression[] =>
    calls.filter((call) => names.includes(calledName(call)));
  const programText = files.map((file) => file.text).join('\n');

  return [
    ...sortsAsText(callsTo('sort'), checker),
    ...droppedResults(callsTo(...COPYING)),
    ...wrongArgumentIndexes(files, programText),
    ...lostDecimals(callsTo('parseInt'), programText),
    ...untrimmedSplits(callsTo('split')),
  ];
}

/** `times.sort()` */
function sortsAsText(sorts: readonly ts.CallExpression[], checker: ts.TypeChecker): Suspect[] {
  const message =
    'With no comparator, sort() compares as text: 10 comes before 9, and objects all seem ' +
    'equal. Pass one, as in (a, b) => a - b.';
  return sorts
    .filter((call) => call.arguments.length === 0)
    .filter((call) => checker.typeToString(checker.getTypeAtLocation(call)) !== 'string[]')
    .map((call) => suspectAt(call, message));
}

/** `queue.slice(1);` as a whole statement. */
function droppedResults(copyingCalls: readonly ts.CallExpression[]): Suspect[] {
  return copyingCalls
    .filter(({ parent }) => ts.isExpressionStatement(parent))
    .map((call) =>
      suspectAt(
        call,
        `${calledName(call)} changes nothing, and its result is thrown away here. Keep the ` +
          'result or, to take an item out of an array, use splice.',
      ),
    );
}

/** `process.argv[0]`, in a program that never gets as far as the first real argument. */
function wrongArgumentIndexes(files: readonly ts.SourceFile[], programText: string): Suspect[] {
  if (/argv\[2\]|args\[1\]|slice\(2\)/.test(programText)) {
    return [];
  }
  const startsTooEarly = ({ parent }: ts.Node): boolean => {
    const use = ts.isElementAccessExpression(parent) ? parent : parent.parent;
    return /^process\.argv(\[[01]\]$|\.slice\(1\))/.test(use.getText());
  };
  const message =
    'process.argv starts with Node and your program. The first argument is process.argv[2].';
  return findAll(files, ts.isPropertyAccessExpression)
    .filter((access) => access.getText() === 'process.argv' && startsTooEarly(access))
    .map((access) => suspectAt(access, message, () => true));
}

/** `parseInt(line)`, in a program that has no other way to read a number. */
function lostDecimals(parseInts: readonly ts.CallExpression[], programText: string): Suspect[] {
  if (/\b(Number|parseFloat)\b(?!\.)/.test(programText)) {
    return [];
  }
  const message = 'parseInt drops the decimals of the input. Use Number.';
  return parseInts.map((call) =>
    suspectAt(call, message, ({ inputHasDecimals, error }) => inputHasDecimals && !error),
  );
}

/** `text.split('\n').map(Number)`, in a file where nothing drops the empty last piece. */
function untrimmedSplits(splits: readonly ts.CallExpression[]): Suspect[] {
  const splitsAtLineBreaks = (call: ts.CallExpression): boolean =>
    /\\[ns]/.test(call.arguments[0]?.getText() ?? '');
  const isMappedToNumbers = (call: ts.CallExpression): boolean => {
    const textAfter = call.parent.parent.getText().slice(call.getWidth());
    return /^\s*\.map\((Number|.*=> Number\(\w+\))\)$/.test(textAfter);
  };
  const mayBeTrimmed = (call: ts.CallExpression): boolean =>
    /\.(trim|trimEnd|pop|filter)\(/.test(call.getSourceFile().text);
  const message =
    "After the input's last line break, split leaves an empty piece, and Number makes it 0. " +
    'Call trim() before split.';
  return splits
    .filter((call) => splitsAtLineBreaks(call) && isMappedToNumbers(call) && !mayBeTrimmed(call))
    .map((call) => suspectAt(call, message));
}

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
  const named = (...names: string[]): ts.CallExpression[] =>
    calls.filter((call) => names.includes(calledName(call)));
  const text = files.map((file) => file.text).join('\n');

  const plainSorts = named('sort').filter(
    (call) =>
      call.arguments.length === 0 &&
      checker.typeToString(checker.getTypeAtLocation(call)) !== 'string[]',
  );
  const dropped = named(...COPYING).filter(({ parent }) => ts.isExpressionStatement(parent));
  const untrimmed = named('split').filter(
    (call) =>
      /\\[ns]/.test(call.arguments[0]?.getText() ?? '') &&
      /^\s*\.map\((Number|.*=> Number\(\w+\))\)$/.test(
        call.parent.parent.getText().slice(call.getWidth()),
      ) &&
      !/\.(trim|trimEnd|pop|filter)\(/.test(call.getSourceFile().text),
  );
  const wholeNumbers = /\b(Number|parseFloat)\b(?!\.)/.test(text) ? [] : named('parseInt');
  const wrongArguments = findAll(files, ts.isPropertyAccessExpression).filter(
    (access) =>
      access.getText() === 'process.argv' &&
      /^process\.argv(\[[01]\]$|\.slice\(1\))/.test(
        (ts.isElementAccessExpression(access.parent)
          ? access.parent
          : access.parent.parent
        ).getText(),
      ) &&
      !/argv\[2\]|args\[1\]|slice\(2\)/.test(text),
  );

  return [
    ...plainSorts.map((call) =>
      suspectAt(
        call,
        'With no comparator, sort() compares as text: 10 comes before 9, and objects all seem ' +
          'equal. Pass one, as in (a, b) => a - b.',
      ),
    ),
    ...dropped.map((call) =>
      suspectAt(
        call,
        `${calledName(call)} changes nothing, and its result is thrown away here. Keep the ` +
          'result or, to take an item out of an array, use splice.',
      ),
    ),
    ...wrongArguments.map((access) =>
      suspectAt(
        access,
        'process.argv starts with Node and your program. The first argument is process.argv[2].',
        () => true,
      ),
    ),
    ...wholeNumbers.map((call) =>
      suspectAt(
        call,
        'parseInt drops the decimals of the input. Use Number.',
        (symptom) => symptom.inputHasDecimals && !symptom.error,
      ),
    ),
    ...untrimmed.map((call) =>
      suspectAt(
        call,
        "After the input's last line break, split leaves an empty piece, and Number " +
          'makes it 0. Call trim() before split.',
      ),
    ),
  ];
}

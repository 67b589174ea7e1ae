/** Puts the cause of a compile error, where it is a usual slip, before the compiler's own words. */
import ts from 'typescript';
import { groupBy } from '../../collections/groupBy';
import { byPlace, Finding, placeOf } from '../../submission/finding';
import { describeError } from '../advice';
import { fileOf, findAll, findingAt, lineAt, nodeAt } from '../syntax';
import { Declarations, hiddenByGlobals, importSlip } from './imports';
import { javaConstructors, javaHabit } from './java';

type Advice = readonly [rule: string, say: (name: string, error: string) => string];

const firstValue: Advice = [
  'unset-field',
  (name) =>
    `${name} is never given a first value. Give it one where it is declared, or set this.${name} ` +
    'in the constructor.',
];
const callSuper: Advice = [
  'constructor',
  () =>
    "A subclass's constructor must call super(...) first. Java does that for you; here, write it.",
];

/** By the compiler's error code. `name` is the word that it points at, and `error` its message. */
const ADVICE: Readonly<Record<number, Advice>> = {
  2564: firstValue,
  2565: firstValue,
  2729: [
    'unset-field',
    (name) => `${name} is not set yet when this runs. Set this field in the constructor.`,
  ],
  2454: ['unset-variable', (name) => `${name} is read before it is set. Give it a first value.`],
  2377: callSuper,
  17009: callSuper,
  2663: ['lost-this', (name) => `Write this.${name}. Unlike in Java, 'this.' is never left out.`],
  2662: [
    'lost-this',
    (name, error) => {
      const suggested = /'(\w+\.\w+)'\?/.exec(error)?.[1] ?? name;
      return `Write ${suggested}. Unlike in Java, the class's name is never left out.`;
    },
  ],
  2683: [
    'lost-this',
    () =>
      "A plain 'function' has a 'this' of its own, which is not your object. Write an arrow " +
      'function, as in (value) => { ... }, or pass the object in.',
  ],
  2774: ['not-called', () => 'A method is named here, but not called. Add () after its name.'],
  2341: [
    'private',
    (name, error) =>
      `${name} is private to ${/class '(.*)'/.exec(error)?.[1]}. If you are moving code out of ` +
      `that class, move ${name} along too. If not, leave it public until no other class uses it.`,
  ],
  2632: [
    'import',
    (name) =>
      `Only its own file can change ${name}. Make it a field of this class instead, and reach ` +
      'it through the object wherever else it is used.',
  ],
};

const NO_SUCH_MEMBER = 2339;

/** Each error is looked into, but a broken file can have thousands. */
const MOST_ERRORS = 200;

export function explainErrors(
  all: readonly ts.Diagnostic[],
  files: readonly ts.SourceFile[],
  checker: ts.TypeChecker,
  declared: Declarations,
): Finding[] {
  const errors = all.slice(0, MOST_ERRORS).map((error) => ({
    ...error,
    file: error.file ?? files[0],
    start: error.start ?? 0,
    length: 0,
  }));
  const explained = errors.map(
    (error) =>
      javaHabit(error) ??
      importSlip(error, declared, fileOf(files[0])) ??
      usualSlip(error) ??
      leftBehind(error, files),
  );
  const causes = [
    ...javaConstructors(files),
    ...files.flatMap((file) => hiddenByGlobals(file, checker, declared)),
    ...explained.filter((each) => each !== undefined).sort(rootCausesFirst),
  ];
  const others = errors.filter((_, i) => explained[i] === undefined).map(asTheCompilerSays);
  const named = new Set(causes.map(placeOf));
  return [
    ...groupBy(causes, placeOf).map(([, [first]]) => first),
    ...others.filter((each) => !named.has(placeOf(each))).sort(byPlace),
  ];
}

/** A line of Java can make a class seem unexported, and any wrong line can leave a field unset. */
function rootCausesFirst(a: Finding, b: Finding): number {
  const rankOf = ({ rule }: Finding): number =>
    rule === 'java' ? 0 : rule === 'unset-field' ? 2 : 1;
  return rankOf(a) - rankOf(b);
}

function usualSlip(error: ts.DiagnosticWithLocation): Finding | undefined {
  const advice = ADVICE[error.code];
  if (advice === undefined) {
    return undefined;
  }
  const [rule, say] = advice;
  const node = nodeAt(error.file, error.start);
  return findingAt(node, rule, say(node.getText(), String(error.messageText)));
}

/** `this.total` in a method that has moved, while `total` stayed in its old class. */
function leftBehind(
  { file, start, code }: ts.DiagnosticWithLocation,
  files: readonly ts.SourceFile[],
): Finding | undefined {
  const node = nodeAt(file, start);
  if (code !== NO_SUCH_MEMBER || node.parent.getText() !== `this.${node.getText()}`) {
    return undefined;
  }
  const member = findAll(files, ts.isClassElement).find(
    ({ name }) => name?.getText() === node.getText(),
  );
  const owner = member && ts.isClassLike(member.parent) ? member.parent.name?.text : undefined;
  const message =
    `${node.getText()} is not in this class, but in ${owner}. ` +
    'Move it here too, or pass it in as a parameter.';
  return owner === undefined ? undefined : findingAt(node, 'left-behind', message);
}

function asTheCompilerSays(error: ts.DiagnosticWithLocation): Finding {
  const { code, file, start } = error;
  return {
    rule: `TS${code}`,
    file: fileOf(file),
    line: lineAt(file, start),
    message: describeError(error),
  };
}

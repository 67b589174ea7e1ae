/** Java that was typed into a TypeScript file. Each habit is looked for only beside an error. */
import ts from 'typescript';
import { Finding } from '../../submission/finding';
import { fileOf, findAll, findingAt, lineAt } from '../syntax';

type Habit = readonly [pattern: RegExp, advice: (...parts: string[]) => string];

const MODIFIER = 'public|private|protected|static|final|abstract|readonly|override';
const MODIFIERS = String.raw`^\s*((?:(?:${MODIFIER})\s+)*)`;
const PRIMITIVE = 'int|long|double|float|char|void|boolean|number|string';
const TYPE = String.raw`((?:${PRIMITIVE}|[A-Z]\w*)(?:<[^>]*>)?(?:\[\])*)`;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  int: 'number',
  long: 'number',
  double: 'number',
  float: 'number',
  Integer: 'number',
  Double: 'number',
  char: 'string',
  String: 'string',
};

const ARRAY_MEMBERS: Readonly<Record<string, string>> = {
  add: 'push(item)',
  size: 'length',
  get: '[index]',
  isEmpty: 'length === 0',
  remove: 'splice(index, 1)',
  contains: 'includes(item)',
  poll: 'shift()',
};

const HABITS: readonly Habit[] = [
  [/^\s*(import\s+java|package\s+\w)/, () => 'TypeScript has no such line. Delete it.'],
  [/^\s*public\s+((?:abstract\s+)?class|interface|enum)\b/, (what) => `Write 'export ${what}'.`],
  [/@Override/, () => "Delete it, and write 'override' before the method's name."],
  [
    /\)\s*(?::.*)?throws\s+\w/,
    () => "TypeScript has no 'throws'. Delete it, with the type after it.",
  ],
  [/System\.(out|err)\.print/, (to) => `Write console.${to === 'out' ? 'log' : 'error'}(...).`],
  [/String\.format\(/, () => 'Write a template, as in `${value.toFixed(3)}`.'],
  [/(Integer|Double)\.parse/, () => 'Write Number(text).'],
  [
    new RegExp(
      String.raw`for\s*\(\s*(?:${TYPE}|const|let|var)\s+(\w+)\s*:\s*(?:\S+\s+of\s+)?([^=]+)\)`,
    ),
    (_type, name, all) => `Write 'for (const ${name} of ${all})'.`,
  ],
  [new RegExp(String.raw`for\s*\(\s*${TYPE}\s+(\w+)\s*=`), (_, name) => `Write 'let ${name}'.`],
  [
    new RegExp(String.raw`${MODIFIERS}([A-Z]\w*)\s*\(.*\)\s*\{`),
    (_, name) =>
      `A constructor is named 'constructor', not '${name}'. Write each parameter as 'name: type'.`,
  ],
  [
    new RegExp(String.raw`${MODIFIERS}${TYPE}\s+(\w+)\s*\(`),
    (modifiers, type, name) =>
      `The return type goes last: write '${modifiers}${name}(...): ${translated(type)}', and ` +
      "each parameter as 'name: type'.",
  ],
  [
    new RegExp(String.raw`${MODIFIERS}${TYPE}\s+(\w+)\s*[=;,]`),
    (modifiers, type, name) =>
      'The type goes after the name: write ' +
      (modifiers === ''
        ? `'let ${name}: ${translated(type)}', or without 'let' for a field.`
        : `'${modifiers.replace('final', 'readonly')}${name}: ${translated(type)}'.`),
  ],
  [
    new RegExp(String.raw`[(,]\s*${TYPE}\s+([a-z]\w*)\s*[,)]`),
    (type, name) => `The type goes after the name: write '${name}: ${translated(type)}'.`,
  ],
  [/\bfinal\s+\w/, () => "Write 'readonly' for a field, and 'const' for a variable."],
  [
    /\(\s*(?:int|long|double|float)\s*\)\s*[\w(]/,
    () => 'All numbers are one type. Delete the cast.',
  ],
  [/new\s+\w+\[/, () => 'An array needs no size: write [], and push onto it.'],
  [/\b(?:ArrayList|LinkedList|List)\s*</, () => 'Use an array: its type is T[], and [] makes one.'],
  [/[:<]\s*(int|long|double|float|Integer|Double)\b/, (type) => `Write 'number' for '${type}'.`],
  [/\)\s*->/, () => "A lambda's arrow is '=>'."],
  [/\.length\(\)/, () => 'length is no method. Write it without the brackets.'],
];

/** The compiler's error codes. */
const TWO_CONSTRUCTORS = 2392;
const TWO_BODIES = 2393;

/** Longer lines are no beginner's, and would keep the patterns busy. */
const LONGEST_LINE = 300;

export function javaHabit(error: ts.DiagnosticWithLocation): Finding | undefined {
  const { file, start, code } = error;
  const line = lineAt(file, start);
  const said = (advice: string): Finding => ({
    rule: 'java',
    file: fileOf(file),
    line,
    message: `This is Java. ${advice}`,
  });
  if (code === TWO_CONSTRUCTORS || code === TWO_BODIES) {
    return said(
      `TypeScript allows one ${code === TWO_BODIES ? 'method of each name' : 'constructor'}. ` +
        'Keep the one with most parameters, and give the others default values.',
    );
  }
  const [, member, type = ''] =
    /^Property '(\w+)' does not exist on type '(.*?)'/.exec(String(error.messageText)) ?? [];
  if (type.endsWith('[]') && Object.hasOwn(ARRAY_MEMBERS, member)) {
    return said(`An array has no ${member}(). Use ${ARRAY_MEMBERS[member]}.`);
  }
  if (member === 'equals' && ['string', 'number'].includes(type)) {
    return said('Compare with ===.');
  }

  const text = codeOnLine(file, line);
  for (const [pattern, advice] of HABITS) {
    const match = pattern.exec(text);
    if (match !== null) {
      return said(advice(...match.slice(1)));
    }
  }
  return undefined;
}

/** The line without its comments, and with its strings emptied. */
function codeOnLine(file: ts.SourceFile, line: number): string {
  const [from, to = file.end] = file.getLineStarts().slice(line - 1, line + 1);
  return file.text
    .slice(from, Math.min(to, from + LONGEST_LINE))
    .replace(/(['"`]).*?\1|\/\/.*|\/\*.*?\*\//g, '$1$1');
}

/** `Shop(size: number) {}` in the class Shop compiles, as a method that nothing calls. */
export function javaConstructors(files: readonly ts.SourceFile[]): Finding[] {
  return findAll(files, ts.isMethodDeclaration)
    .filter(({ name, parent }) => ts.isClassLike(parent) && parent.name?.text === name.getText())
    .map(({ name }) =>
      findingAt(
        name,
        'java',
        `This is Java. Here '${name.getText()}' is a plain method, which 'new' never runs. ` +
          "Rename it to 'constructor', with no return type.",
      ),
    );
}

function translated(type: string): string {
  return type
    .replace(/^(?:Array|Linked)?List<(.*)>/, '$1[]')
    .replace(/\w+/g, (name) => (Object.hasOwn(TYPE_NAMES, name) ? TYPE_NAMES[name] : name));
}

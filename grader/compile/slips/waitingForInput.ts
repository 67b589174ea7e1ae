/** Input that comes later than the code that needs it, or that the program waits for in vain. */
import ts from 'typescript';
import { calledName, findAll, findingAt, placeOf } from '../syntax';
import { endedSilently, FailingProgram, Suspect, Symptom } from './suspect';

type Calls = readonly ts.CallExpression[];

/** How many calls outwards the search for code that runs too early goes. */
const MOST_CALLERS = 3;
const RULE = 'input-not-awaited';
const SIMPLEST = "Simplest is to read it all at once: readFileSync(process.argv[2] ?? 0, 'utf8').";

export function waitingForInput({ files, checker }: FailingProgram): Suspect[] {
  const calls = findAll(files, ts.isCallExpression);
  return [
    ...earlyExits(calls, checker),
    ...workBeforeInput(calls),
    ...missingAwaits(calls, checker),
    ...unresolvedPromises(files),
    ...waitsInVain(calls, checker),
  ];
}

/** `process.exit()` at the top level of a program that reads its input later. */
function earlyExits(calls: Calls, checker: ts.TypeChecker): Suspect[] {
  if (!calls.some((call) => startsReading(call) || isPromise(call, checker))) {
    return [];
  }
  const message = 'This ends the program while it still waits for input. Delete it.';
  return calls
    .filter((call) => call.expression.getText() === 'process.exit')
    .filter((call) => ts.isSourceFile(call.parent.parent))
    .map((call) => suspect(call, message, endedSilently));
}

/** `lines.on('line', add); shop.run();` runs the shop before the first line has come. */
function workBeforeInput(calls: Calls): Suspect[] {
  return calls.filter(startsReading).flatMap((call) => {
    const next = workAfter(call, calls);
    if (next === undefined) {
      return [];
    }
    const message =
      `This runs before any input has come: ${placeOf(call)} only says what to do once it does. ` +
      `Move what needs the input into the handler for its end. ${SIMPLEST}`;
    return [suspect(next, message, ranWithoutInput)];
  });
}

function missingAwaits(calls: Calls, checker: ts.TypeChecker): Suspect[] {
  return calls
    .filter((call) => isPromise(call, checker) && isDropped(call))
    .map((call) => {
      const message =
        `${calledName(call)} is not awaited, so the next lines run before the input has come. ` +
        "Write 'await' in front of it, in an async method.";
      return suspect(call, message, ranWithoutInput);
    });
}

function unresolvedPromises(files: readonly ts.SourceFile[]): Suspect[] {
  const message =
    'The program ends while it still waits for this promise, which nothing resolves. ' +
    'Call its resolve when the input ends.';
  return findAll(files, ts.isNewExpression)
    .filter(isNeverResolved)
    .map((promise) => suspect(promise, message, endedSilently));
}

/** `new Promise((resolve) => ...)` that neither calls `resolve` nor hands it on. */
function isNeverResolved({ expression, arguments: args }: ts.NewExpression): boolean {
  const executor = args?.[0];
  if (expression.getText() !== 'Promise' || executor === undefined) {
    return false;
  }
  const resolve = ts.isFunctionLike(executor) ? executor.parameters[0]?.name.getText() : undefined;
  return !findAll([executor], ts.isIdentifier).some(
    ({ text, parent }) =>
      text === resolve && !ts.isParameter(parent) && !ts.isArrowFunction(parent),
  );
}

function waitsInVain(calls: Calls, checker: ts.TypeChecker): Suspect[] {
  return calls.flatMap((call) => {
    const why = whyItNeverComes(call, calls, checker);
    if (why === undefined) {
      return [];
    }
    const message = `The program ends while it still waits for input. ${why} ${SIMPLEST}`;
    return [suspect(call.expression, message, endedSilently)];
  });
}

function suspect(node: ts.Node, message: string, explains: Suspect['explains']): Suspect {
  return { finding: findingAt(node, RULE, message), explains };
}

function ranWithoutInput({ ignoresInput, endsWithOtherText }: Symptom): boolean {
  return ignoresInput || endsWithOtherText;
}

/** The `line` of `lines.on('line', ...)`. */
function eventOf(call: ts.CallExpression): string | undefined {
  const [event] = call.arguments;
  return ['on', 'once'].includes(calledName(call)) && event && ts.isStringLiteralLike(event)
    ? event.text
    : undefined;
}

function startsReading(call: ts.CallExpression): boolean {
  const hasCallback = call.arguments.some((each) => ts.isFunctionLike(each));
  return (
    ['line', 'data', 'readable', 'close', 'end'].includes(eventOf(call) ?? '') ||
    (hasCallback && ['readFile', 'question', 'then'].includes(calledName(call)))
  );
}

/** The first work that follows a call, in its own routine or else in its callers. */
function workAfter(call: ts.CallExpression, calls: Calls, depth = 0): ts.Statement | undefined {
  const statement = ts.findAncestor(
    call,
    (node) => ts.isBlock(node.parent) || ts.isSourceFile(node.parent),
  )!;
  const { statements } = statement.parent as ts.Block;
  const later = statements.filter(({ pos }) => pos >= statement.end);
  // An `await` on a caller's own statement does not count: the routine that it awaits was found to
  // wait for nothing.
  if ((depth === 0 && waits(statement)) || later.some(waits)) {
    return undefined;
  }
  const routine = ts.findAncestor(call, ts.isFunctionLike);
  const caller = calls.find((each) => calledName(each) === routine?.name?.getText());
  return (
    later.find(isWork) ??
    (depth < MOST_CALLERS && caller ? workAfter(caller, calls, depth + 1) : undefined)
  );
}

function waits(statement: ts.Node): boolean {
  return /^(await|return new Promise)|= await /.test(statement.getText());
}

/** A statement that calls or returns something, and that neither sets up reading nor awaits. */
function isWork(statement: ts.Statement): boolean {
  const calls = findAll([statement], ts.isCallExpression);
  const setsUpReading = calls.some(
    (call) => eventOf(call) || ['setEncoding', 'resume'].includes(calledName(call)),
  );
  const awaits = findAll([statement], ts.isAwaitExpression).length > 0;
  const returnsValue = ts.isReturnStatement(statement) && statement.expression !== undefined;
  return !setsUpReading && !awaits && (calls.length > 0 || returnsValue);
}

function isPromise(call: ts.CallExpression, checker: ts.TypeChecker): boolean {
  return checker.getTypeAtLocation(call).getSymbol()?.name === 'Promise' && !startsReading(call);
}

/** Whether the code goes on as though a promise were its result. */
function isDropped({ parent }: ts.Node): boolean {
  if (ts.isVoidExpression(parent)) {
    return isDropped(parent);
  }
  if (ts.isExpressionStatement(parent)) {
    const isLast = (parent.parent as ts.Block).statements?.at(-1) === parent;
    return !isLast && !ts.isSourceFile(parent.parent);
  }
  const isKeptAsAny =
    ts.isVariableDeclaration(parent) && parent.type?.kind === ts.SyntaxKind.AnyKeyword;
  return ts.isAsExpression(parent) || isKeptAsAny;
}

function whyItNeverComes(
  call: ts.CallExpression,
  calls: Calls,
  checker: ts.TypeChecker,
): string | undefined {
  if (!ts.isPropertyAccessExpression(call.expression)) {
    return undefined;
  }
  const source = checker.getTypeAtLocation(call.expression.expression).getSymbol()?.name;
  const isReadline = source === 'Interface';
  const listensFor = (...events: string[]): boolean =>
    calls.some((each) => events.includes(eventOf(each) ?? ''));
  const event = eventOf(call);
  if (isReadline && calledName(call) === 'question') {
    return 'question() is for a keyboard: once the input has ended, it never answers.';
  }
  if (isReadline && event !== undefined && !['line', 'close', 'error'].includes(event)) {
    return `readline has no '${event}' event. Its events are 'line' and, at the end, 'close'.`;
  }
  if (source === 'ReadStream' && event === 'line') {
    return "A stream has no 'line' event. Its events are 'data' and 'end'.";
  }
  if (event === 'end' && !listensFor('data', 'readable', 'line')) {
    return "A stream never ends until something reads it, as a 'data' handler does.";
  }
  if ((event === 'line' || event === 'data') && !listensFor('close', 'end')) {
    const lastEvent = event === 'line' ? 'close' : 'end';
    return `Nothing here handles the input's end, which is the '${lastEvent}' event.`;
  }
  return undefined;
}

/** Input that comes later than the code that needs it, or that the program waits for in vain. */
import ts from 'typescript';
import { calledName, findAll, findingAt, placeOf } from '../syntax';
import { FailingProgram, Suspect, Symptom } from './suspect';

const MOST_CALLERS = 3;
const RULE = 'input-not-awaited';
const SIMPLEST = "Simplest is to read it all at once: readFileSync(process.argv[2] ?? 0, 'utf8').";

export function waitingForInput(program: FailingProgram): Suspect[] {
  const calls = findAll(program.files, ts.isCallExpression);
  const ignoresInput = (symptom: Symptom): boolean =>
    symptom.ignoresInput || symptom.endsWithOtherText;
  const endsSilently = ({ printedNothing, error }: Symptom): boolean => printedNothing && !error;
  const suspect = (node: ts.Node, message: string, explains: Suspect['explains']): Suspect => ({
    finding: findingAt(node, RULE, message),
    explains,
  });

  const tooEarly = calls.filter(startsReading).flatMap((call) => {
    const next = statementAfter(call, calls);
    const message =
      `This runs before any input has come: ${next && placeOf(call)} ` +
      'only says what to do once it ' +
      `does. Move what needs the input into the handler for its end. ${SIMPLEST}`;
    return next === undefined ? [] : [suspect(next, message, ignoresInput)];
  });
  const notAwaited = calls
    .filter((call) => isPromise(call, program) && isDropped(call))
    .map((call) =>
      suspect(
        call,
        `${calledName(call)} is not awaited, so the next lines run before the input has come. ` +
          "Write 'await' in front of it, in an async method.",
        ignoresInput,
      ),
    );
  const inVain = calls.flatMap((call) => {
    const why = whyItNeverComes(call, calls, program);
    const message = `The program ends while it still waits for input. ${why} ${SIMPLEST}`;
    return why === undefined ? [] : [suspect(call.expression, message, endsSilently)];
  });
  const neverResolved = findAll(program.files, ts.isNewExpression)
    .filter(({ expression, arguments: [executor] = [] }) => {
      const resolve =
        executor && ts.isFunctionLike(executor) && executor.parameters[0]?.name.getText();
      return (
        expression.getText() === 'Promise' &&
        executor !== undefined &&
        !findAll([executor], ts.isIdentifier).some(
          ({ text, parent }) =>
            text === resolve && !ts.isParameter(parent) && !ts.isArrowFunction(parent),
        )
      );
    })
    .map((node) =>
      suspect(
        node,
        'The program ends while it still waits for this promise, which nothing resolves. Call ' +
          'its resolve when the input ends.',
        endsSilently,
      ),
    );
  const readsLater = calls.some((call) => startsReading(call) || isPromise(call, program));
  const exits = calls
    .filter(
      (call) =>
        readsLater &&
        call.expression.getText() === 'process.exit' &&
        ts.isSourceFile(call.parent.parent),
    )
    .map((call) =>
      suspect(
        call,
        'This ends the program while it still waits for input. Delete it.',
        endsSilently,
      ),
    );
  return [...exits, ...tooEarly, ...notAwaited, ...neverResolved, ...inVain];
}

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
function statementAfter(
  call: ts.CallExpression,
  calls: readonly ts.CallExpression[],
  depth = 0,
): ts.Statement | undefined {
  const statement = ts.findAncestor(
    call,
    (node) => ts.isBlock(node.parent) || ts.isSourceFile(node.parent),
  )!;
  const { statements } = statement.parent as ts.Block;
  const isWork = (each: ts.Statement): boolean => {
    const inside = findAll([each], ts.isCallExpression);
    const isSetUp = inside.some(
      (one) => eventOf(one) || /^(setEncoding|resume)$/.test(calledName(one)),
    );
    const waits = findAll([each], ts.isAwaitExpression).length > 0;
    return (
      !isSetUp && !waits && (inside.length > 0 || (ts.isReturnStatement(each) && !!each.expression))
    );
  };
  const later = statements.filter(({ pos }) => pos >= statement.end);
  const routine = ts.findAncestor(call, ts.isFunctionLike);
  if (
    // To await a routine that itself waits for nothing is no wait.
    [...(depth === 0 ? [statement] : []), ...later].some((each) =>
      /^(await|return new Promise)|= await /.test(each.getText()),
    )
  ) {
    return undefined;
  }
  const caller = calls.find((each) => calledName(each) === routine?.name?.getText());
  return (
    later.find(isWork) ??
    (depth < MOST_CALLERS && caller ? statementAfter(caller, calls, depth + 1) : undefined)
  );
}

function isPromise(call: ts.CallExpression, { checker }: FailingProgram): boolean {
  return checker.getTypeAtLocation(call).getSymbol()?.name === 'Promise' && !startsReading(call);
}

/** Whether the code goes on as though a promise were its result. */
function isDropped({ parent }: ts.Node): boolean {
  if (ts.isVoidExpression(parent)) {
    return isDropped(parent);
  }
  return ts.isExpressionStatement(parent)
    ? (parent.parent as ts.Block).statements?.at(-1) !== parent && !ts.isSourceFile(parent.parent)
    : ts.isAsExpression(parent) ||
        (ts.isVariableDeclaration(parent) && parent.type?.kind === ts.SyntaxKind.AnyKeyword);
}

function whyItNeverComes(
  call: ts.CallExpression,
  calls: readonly ts.CallExpression[],
  { checker }: FailingProgram,
): string | undefined {
  if (!ts.isPropertyAccessExpression(call.expression)) {
    return undefined;
  }
  const source = checker.getTypeAtLocation(call.expression.expression).getSymbol()?.name;
  const listensFor = (...events: string[]): boolean =>
    calls.some((each) => events.includes(eventOf(each) ?? ''));
  const event = eventOf(call);
  if (source === 'Interface' && calledName(call) === 'question') {
    return 'question() is for a keyboard: once the input has ended, it never answers.';
  }
  if (
    source === 'Interface' &&
    event !== undefined &&
    !['line', 'close', 'error'].includes(event)
  ) {
    return `readline has no '${event}' event. Its events are 'line' and, at the end, 'close'.`;
  }
  if (source === 'ReadStream' && event === 'line') {
    return "A stream has no 'line' event. Its events are 'data' and 'end'.";
  }
  if (event === 'end' && !listensFor('data', 'readable', 'line')) {
    return "A stream never ends until something reads it, as a 'data' handler does.";
  }
  return (event === 'line' || event === 'data') && !listensFor('close', 'end')
    ? `Nothing here handles the input's end, which is the ` +
        `'${event === 'line' ? 'close' : 'end'}' event.`
    : undefined;
}

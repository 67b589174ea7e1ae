/** Small builders and questions for JavaScript's syntax tree. */
import type * as ES from 'estree';
import { Routine, SiteKind } from './sites';

type Expression = ES.Expression;

export type Loop =
  ES.WhileStatement | ES.DoWhileStatement | ES.ForStatement | ES.ForOfStatement | ES.ForInStatement;
export type Definition = ES.Function | ES.ClassExpression | ES.ClassDeclaration;
export type Change = ES.AssignmentExpression | ES.UpdateExpression | ES.UnaryExpression;

export function name(text: string): ES.Identifier {
  return { type: 'Identifier', name: text };
}

export function literal(value: string | number | boolean | null): ES.SimpleLiteral {
  return { type: 'Literal', value };
}

export function call(callee: Expression, args: Expression[]): Expression {
  return { type: 'CallExpression', callee, arguments: args, optional: false };
}

export function arrow(body: Expression): ES.ArrowFunctionExpression {
  return { type: 'ArrowFunctionExpression', params: [], body, expression: true, loc: body.loc };
}

export function ownPrototype(): Expression {
  const object: Expression = { type: 'ThisExpression' };
  const property = name('prototype');
  return { type: 'MemberExpression', object, property, computed: false, optional: false };
}

export function statement(expression: Expression): ES.Statement {
  return { type: 'ExpressionStatement', expression };
}

export function block(body: ES.Statement[]): ES.BlockStatement {
  return { type: 'BlockStatement', body };
}

export function declaration(kind: 'const' | 'var', id: ES.Pattern, init: Expression): ES.Statement {
  const declarations: ES.VariableDeclarator[] = [
    { type: 'VariableDeclarator', id, init, loc: id.loc },
  ];
  return { type: 'VariableDeclaration', kind, declarations };
}

export function assignment(left: ES.Pattern, right: Expression): Expression {
  return { type: 'AssignmentExpression', operator: '=', left, right, loc: left.loc };
}

export function ifUndefined(left: ES.Identifier, then: Expression): ES.Statement {
  const test: Expression = {
    type: 'BinaryExpression',
    operator: '===',
    left,
    right: name('undefined'),
  };
  return { type: 'IfStatement', test, consequent: statement(then) };
}

export function tryFinally(body: ES.Statement[], last: ES.Statement): ES.Statement {
  return { type: 'TryStatement', block: block(body), finalizer: block([last]) };
}

export function isDefinition(node: ES.Node): node is ES.Function | ES.ClassExpression {
  return /^(Function|ArrowFunction|Class)Expression$/.test(node.type);
}

/** Whether the rewriting of an expression records its value in any case. */
export function isRecorded({ type }: Expression): boolean {
  return /^(Member|Chain|Call|New|Assignment|Update|Await|Yield|Object|Array)Expression$/.test(
    type,
  );
}

export function kindOf({ type }: Expression): SiteKind {
  return type === 'BinaryExpression' || type === 'TemplateLiteral' ? 'operator' : 'value';
}

/** A static block and a field's first value set things up, as a constructor does. */
export function routineKindOf(member: ES.ClassBody['body'][number]): Routine['kind'] {
  if (member.type !== 'MethodDefinition') {
    return 'constructor';
  }
  return member.kind === 'get' || member.kind === 'set' ? 'accessor' : member.kind;
}

/** A `case` such as `1`, `DONE` or `Kind.Done`. */
export function isLabel(node: ES.Node): boolean {
  return node.type === 'MemberExpression'
    ? node.object.type !== 'ThisExpression' && isLabel(node.object)
    : node.type === 'Literal' || node.type === 'Identifier';
}

/** Whether a jump goes no further than the end of a loop or a `switch` that holds it. */
export function endsAt(jump: ES.Node, around: ES.Node): boolean {
  const leavesLoop = jump.type === 'ContinueStatement' && around.type !== 'SwitchStatement';
  return (jump.type === 'BreakStatement' || leavesLoop) && !jump.label;
}

export function keyOf({ key, computed }: { key: ES.Node; computed?: boolean }): string | undefined {
  if (key.type === 'Literal') {
    return String(key.value);
  }
  return 'name' in key && !computed ? key.name : undefined;
}

export function lastNameIn(target: ES.Pattern): string | undefined {
  return target.type === 'MemberExpression'
    ? keyOf({ key: target.property, computed: target.computed })
    : keyOf({ key: target });
}

/** The members that a pattern picks out. None, if it may take any. */
export function keysIn(pattern: ES.ObjectPattern | ES.ArrayPattern): string[] {
  const parts = pattern.type === 'ObjectPattern' ? pattern.properties : [];
  const keys = parts.map((part) => (part.type === 'Property' ? keyOf(part) : undefined));
  return keys.includes(undefined) ? [] : (keys as string[]);
}

/** Each target with its value, if the expression is just `[a, b] = [x, y]`. */
export function pairsIn(node: Expression): [ES.Pattern, Expression][] {
  if (
    node.type !== 'AssignmentExpression' ||
    node.left.type !== 'ArrayPattern' ||
    node.right.type !== 'ArrayExpression'
  ) {
    return [];
  }
  const [targets, values] = [node.left.elements, node.right.elements];
  const isOneToOne =
    targets.length === values.length &&
    targets.every((each) => each?.type === 'Identifier' || each?.type === 'MemberExpression') &&
    values.every((each) => each !== null && each.type !== 'SpreadElement');
  return isOneToOne ? targets.map((target, i) => [target, values[i] as Expression]) : [];
}

/** The targets and the defaults within a pattern, in order. */
function partsOf(node: ES.Node | null): ES.Node[] {
  switch (node?.type) {
    case 'ChainExpression':
      return partsOf(withEachLinkOptional(node.expression));
    case 'ObjectPattern':
      return node.properties.flatMap(partsOf);
    case 'ArrayPattern':
      return node.elements.flatMap(partsOf);
    case 'Property':
      return partsOf(node.value);
    case 'AssignmentPattern':
      return [node, ...partsOf(node.left)];
    case 'RestElement':
      return partsOf(node.argument);
    default:
      return node === null ? [] : [node];
  }
}

/** The variables and members that a pattern gives values to. */
export function leavesOf(pattern: ES.Node | null): (ES.Identifier | ES.MemberExpression)[] {
  return partsOf(pattern).filter(
    (part) => part.type === 'Identifier' || part.type === 'MemberExpression',
  );
}

export function defaultsIn(pattern: ES.Pattern): ES.AssignmentPattern[] {
  return partsOf(pattern).filter((part) => part.type === 'AssignmentPattern');
}

export function namesIn(pattern: ES.Pattern | null): ES.Identifier[] {
  return leavesOf(pattern).filter((leaf) => leaf.type === 'Identifier');
}

/** Turns `a?.b.c` into `a?.b?.c`, which stays right when a hook cuts the chain in two. */
export function withEachLinkOptional(chain: ES.ChainElement): ES.ChainElement {
  const mayStop = (link: ES.Node): boolean => {
    if (link.type === 'MemberExpression') {
      return (link.optional = mayStop(link.object) || link.optional);
    }
    if (link.type !== 'CallExpression') {
      return false;
    }
    const stopsEarlier = mayStop(link.callee);
    link.optional ||= stopsEarlier && link.callee.type === 'CallExpression';
    return stopsEarlier || link.optional;
  };
  mayStop(chain);
  return chain;
}

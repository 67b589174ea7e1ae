import type { TSESLint, TSESTree } from '@typescript-eslint/utils';
import { remembered } from '../../collections/remembered';
import { indentOf } from './rule';

export const STEP = 2;

/** The first token of a line, and the earlier line from which its indentation is measured. */
export interface LineStart {
  readonly token: TSESTree.Token;

  /**
   * A `block` line has one right depth, which block-indent checks. A `continuation` is deeper than
   * its anchor by any amount, which continuation-indent checks. A `free` line may stand anywhere.
   */
  readonly kind: 'block' | 'continuation' | 'free';

  /** The line from which it is measured, or 0 for the margin. */
  readonly anchor: number;

  /** The depth that it has once every block is indented rightly. */
  readonly depth: number;
}

interface Place extends Pick<LineStart, 'kind' | 'anchor'> {
  readonly offset?: number;
}

const BLOCK = /^(BlockStatement|ClassBody|StaticBlock|SwitchStatement|TS\w+Body|TSModuleBlock)$/;

/** These count as blocks if their brace ends its line. */
const LITERAL = /^(ObjectExpression|TSTypeLiteral)$/;

/** Bodies that need no braces to compile. */
const BODY_KEYS = ['body', 'consequent', 'alternate'];

/** Formatters line a block up under the text after `?`, `|` or `${`, and not by whole steps. */
const ALIGNS = /^(ConditionalExpression|TS(Conditional|Union|Intersection)Type|TemplateLiteral)$/;

const CLOSES = /^[)\]}>]/;

const cache = new WeakMap<TSESLint.SourceCode, Map<number, LineStart>>();

/** By line number. Lines that hold only comments, or the rest of a string, are left out. */
export function lineStarts(source: TSESLint.SourceCode): ReadonlyMap<number, LineStart> {
  return remembered(cache, source, () => findLineStarts(source));
}

/** A tab counts as one step. */
export function depthOf(source: TSESLint.SourceCode, line: number): number {
  return line === 0 ? 0 : indentOf(source, line).replaceAll('\t', ' '.repeat(STEP)).length;
}

function findLineStarts(source: TSESLint.SourceCode): Map<number, LineStart> {
  const starts = new Map<number, LineStart>();
  // A line that begins inside a string or a comment is measured where that began.
  const begunOn = new Map<number, number>();
  let first: TSESTree.Token | undefined;
  let lastLine = 0;

  for (const token of source.tokensAndComments) {
    const { start, end } = token.loc;
    first = start.line > lastLine ? token : first!;
    const { line } = first.loc.start;
    lastLine = end.line;
    begunOn.set(start.line, line).set(end.line, line);
    if (token.type === 'Line' || token.type === 'Block' || starts.has(line)) {
      continue;
    }
    const place = placeOf(source, token);
    const anchor = begunOn.get(place.anchor) ?? 0;
    const offset = place.offset ?? depthOf(source, line) - depthOf(source, anchor);
    const depth = Math.max(0, (starts.get(anchor)?.depth ?? 0) + offset);
    starts.set(line, { token, kind: line === start.line ? place.kind : 'free', anchor, depth });
  }
  return starts;
}

function placeOf(source: TSESLint.SourceCode, token: TSESTree.Token): Place {
  const inner = source.getNodeByRangeIndex(token.range[0]) ?? source.ast;
  if (isBlock(source, inner) && token.range[1] === inner.range[1]) {
    return inside(source, inner, 0);
  }
  // Decorators may stand before `export`, and so before the start of their own statement.
  let item: TSESTree.Node = inner;
  while (item.parent && !isItem(source, item)) {
    item = item.parent;
  }
  const { parent } = item;
  if (!parent) {
    return { kind: 'free', anchor: 0 };
  }
  if (token.range[0] === item.range[0]) {
    return placeOfItem(source, item, parent);
  }

  const anchor = item.loc.start.line;
  const opensBody = token.value === '{' && BLOCK.test(inner.type) && !inExpression(source, inner);
  if (opensBody || (token.type === 'Keyword' && isNextClause(token, inner))) {
    return { kind: 'block', anchor, offset: 0 };
  }
  const previous = source.getTokenBefore(token)!;
  const isFree =
    CLOSES.test(token.value) ||
    token.value === '{' ||
    token.value === ';' ||
    pathUp(source, inner).some(({ type }) => type === 'TemplateLiteral' && inner.type !== type) ||
    pathUp(source, source.getNodeByRangeIndex(previous.range[0]) ?? inner).some(
      ({ type, range }) => type === 'Decorator' && range[1] === previous.range[1],
    );
  return { kind: isFree ? 'free' : 'continuation', anchor };
}

function placeOfItem(
  source: TSESLint.SourceCode,
  item: TSESTree.Node,
  parent: TSESTree.Node,
): Place {
  if (parent.type === 'Program') {
    return { kind: 'block', anchor: 0, offset: 0 };
  }
  if (isBlock(source, parent)) {
    return inside(source, parent, STEP);
  }
  const isLevel = item.type === 'BlockStatement' || parent.type === 'LabeledStatement';
  return isLevel
    ? { kind: 'free', anchor: parent.loc.start.line }
    : { kind: 'block', anchor: parent.loc.start.line, offset: STEP };
}

/** A place that is this much deeper than the block's header. */
function inside(source: TSESLint.SourceCode, block: TSESTree.Node, offset: number): Place {
  const path = pathUp(source, block);
  if (!inExpression(source, block)) {
    return { kind: 'block', anchor: path.at(-1)!.loc.start.line, offset };
  }
  // In an expression a block may hang from any line on which a part around it starts. Its closing
  // brace shows which one the writer chose.
  const own = (LITERAL.test(block.type) ? block : block.parent!).loc.start.line;
  const closing = depthOf(source, block.loc.end.line);
  const chosen = path
    .map(({ loc }) => loc.start.line)
    .find((line) => depthOf(source, line) === closing);
  const isAligned = chosen === undefined && path.some(({ type }) => ALIGNS.test(type));
  const shift = isAligned ? Math.max(0, closing - depthOf(source, own)) : 0;
  return { kind: 'block', anchor: chosen ?? own, offset: offset + shift };
}

function isBlock(source: TSESLint.SourceCode, node: TSESTree.Node): boolean {
  return (
    BLOCK.test(node.type) ||
    (LITERAL.test(node.type) && source.getFirstToken(node, 1)!.loc.start.line > node.loc.start.line)
  );
}

/** A statement, a member or a case: something that starts a line without continuing another. */
function isItem(source: TSESLint.SourceCode, node: TSESTree.Node): boolean {
  const parent = node.parent!;
  switch (parent.type) {
    case 'SwitchStatement':
      return node !== parent.discriminant;
    case 'SwitchCase':
      return node !== parent.test;
    default:
      return (
        parent.type === 'Program' ||
        isBlock(source, parent) ||
        (parent.type.endsWith('Statement') &&
          node.type !== 'BlockStatement' &&
          BODY_KEYS.some((key) => Reflect.get(parent, key) === node))
      );
  }
}

/** The node and those around it, as far as its statement or member. */
function pathUp(source: TSESLint.SourceCode, node: TSESTree.Node): TSESTree.Node[] {
  return !node.parent || isItem(source, node) ? [node] : [node, ...pathUp(source, node.parent)];
}

function inExpression(source: TSESLint.SourceCode, block: TSESTree.Node): boolean {
  const [, owner, holder] = pathUp(source, block);
  return (
    LITERAL.test(block.type) ||
    (owner?.type.endsWith('Expression') === true && holder?.type !== 'MethodDefinition')
  );
}

function isNextClause({ value }: TSESTree.Token, { type }: TSESTree.Node): boolean {
  return /^(else|catch|finally|while)$/.test(value) && /(Statement|Clause)$/.test(type);
}

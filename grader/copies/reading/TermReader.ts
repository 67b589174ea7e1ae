import ts from 'typescript';
import { Names, positionOf, shared } from './Names';
import { operation, sum } from './operators';
import {
  CALL,
  CALLBACK,
  CHOICE,
  INDEX,
  LIST,
  NEW,
  NOTHING,
  OBJECT,
  term,
  Term,
  TEXT,
} from './term';

/** Called for a function or a class that is written inside an expression. */
type OnFunction = (node: ts.FunctionLikeDeclaration | ts.ClassExpression, name: string) => void;

const KEYWORDS = new Map([
  [ts.SyntaxKind.TrueKeyword, 'true'],
  [ts.SyntaxKind.FalseKeyword, 'false'],
  [ts.SyntaxKind.NullKeyword, NOTHING],
]);

/** Turns expressions into terms. */
export class TermReader {
  public constructor(
    private readonly names: Names,
    private readonly onFunction: OnFunction,
  ) {}

  public read(wrapped: ts.Node): Term {
    const node = unwrap(wrapped);
    if (ts.isIdentifier(node)) {
      return this.names.variable(node);
    } else if (ts.isPropertyAccessExpression(node)) {
      return this.names.member(this.read(node.expression), node.name);
    } else if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
      return this.call(node);
    } else if (ts.isBinaryExpression(node)) {
      const operator = ts.tokenToString(node.operatorToken.kind)!;
      return operation(operator, this.read(node.left), this.read(node.right));
    } else if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
      return unary(ts.tokenToString(node.operator)!, this.read(node.operand));
    } else if (ts.isNumericLiteral(node)) {
      return term(node.text);
    } else if (ts.isStringLiteralLike(node)) {
      // A string may name a method, as in `this['arrive']()`, and so keep it in use.
      return { ...term(TEXT), receiver: shared(node.text) };
    } else if (ts.isTemplateExpression(node)) {
      return sum(node.templateSpans.map((span) => this.read(span.expression)));
    } else if (ts.isConditionalExpression(node)) {
      return term(CHOICE, ...this.all([node.condition, node.whenTrue, node.whenFalse]));
    } else if (ts.isElementAccessExpression(node)) {
      return term(INDEX, ...this.all([node.expression, node.argumentExpression]));
    } else if (ts.isArrayLiteralExpression(node)) {
      return { label: LIST, parts: this.all(node.elements) };
    } else if (ts.isObjectLiteralExpression(node)) {
      return { label: OBJECT, parts: node.properties.map((each) => this.property(each)) };
    } else if (isFunction(node) || ts.isClassExpression(node)) {
      this.onFunction(node, positionOf(node));
      return { ...term(CALLBACK), name: positionOf(node) };
    }
    return this.other(node);
  }

  private all(nodes: readonly ts.Node[]): Term[] {
    return nodes.map((node) => this.read(node));
  }

  private call(node: ts.CallExpression | ts.NewExpression): Term {
    const callee = this.read(node.expression);
    if (callee.label === 'bind' && node.arguments?.length === 1) {
      return callee.parts[0] ?? callee;
    }
    const label = ts.isNewExpression(node) ? NEW : CALL;
    return { label, parts: [callee, ...this.all(node.arguments ?? [])] };
  }

  private property(node: ts.ObjectLiteralElementLike): Term {
    if (ts.isSpreadAssignment(node)) {
      return this.other(node);
    }
    const value = ts.isPropertyAssignment(node) ? node.initializer : node;
    return this.read(ts.isShorthandPropertyAssignment(value) ? value.name : value);
  }

  private other(node: ts.Node): Term {
    const parts: Term[] = [];
    node.forEachChild((child) => void parts.push(this.read(child)));
    return { label: KEYWORDS.get(node.kind) ?? ts.SyntaxKind[node.kind], parts };
  }
}

export function isFunction(node: ts.Node): node is ts.FunctionLikeDeclaration {
  return ts.isFunctionLike(node) && 'body' in node;
}

/** Looks through brackets, casts and the like, which change nothing when the program runs. */
export function unwrap(node: ts.Node): ts.Node {
  const isWrapper =
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isVoidExpression(node) ||
    ts.isExpressionWithTypeArguments(node);
  return isWrapper ? unwrap(node.expression) : node;
}

function unary(operator: string, operand: Term): Term {
  if (operator === '++' || operator === '--') {
    return operation(`${operator[0]}=`, operand, term('1'));
  }
  return operator === '!' ? operand : term(operator, operand);
}

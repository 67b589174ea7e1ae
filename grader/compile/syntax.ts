/** Small questions about a syntax tree. */
import ts from 'typescript';
import { Finding } from '../submission/finding';
import { relativePath } from './paths';

export function lineAt(file: ts.SourceFile, position: number): number {
  return file.getLineAndCharacterOfPosition(position).line + 1;
}

export function lineOf(node: ts.Node): number {
  return lineAt(node.getSourceFile(), node.getStart());
}

export function fileOf(node: ts.Node): string {
  return relativePath(node.getSourceFile().fileName);
}

/** As in `Shop.ts:12`. */
export function placeOf(node: ts.Node): string {
  return `${fileOf(node)}:${lineOf(node)}`;
}

export function findingAt(node: ts.Node, rule: string, message: string): Finding {
  return { rule, file: fileOf(node), line: lineOf(node), message };
}

/** The nodes in these trees that pass a test, in the order of the text. */
export function findAll<N extends ts.Node>(
  roots: readonly ts.Node[],
  test: (node: ts.Node) => node is N,
): N[] {
  const found: N[] = [];
  const visit = (node: ts.Node): void => {
    if (test(node)) {
      found.push(node);
    }
    node.forEachChild(visit);
  };
  roots.forEach(visit);
  return found;
}

/** The innermost node that holds a position. */
export function nodeAt(node: ts.Node, position: number): ts.Node {
  const inner = node.forEachChild((child) =>
    child.getStart() <= position && position < child.end ? child : undefined,
  );
  return inner === undefined ? node : nodeAt(inner, position);
}

export function isCalled(node: ts.Node): boolean {
  return ts.isCallExpression(node.parent) && node.parent.expression === node;
}

/** The `on` of `lines.on(...)`, or the `readFile` of `readFile(...)`. */
export function calledName({ expression }: ts.CallExpression): string {
  return (ts.isPropertyAccessExpression(expression) ? expression.name : expression).getText();
}

export function nestsDeeperThan(node: ts.Node, depth: number): boolean {
  return depth < 0 || (node.forEachChild((child) => nestsDeeperThan(child, depth - 1)) ?? false);
}

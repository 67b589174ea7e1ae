import type { TSESTree } from '@typescript-eslint/utils';
import { StyleRule, styleRule } from './rule';

export const documentedClasses = documented('ClassDeclaration', 'what the class stands for');

/** The signatures of an overloaded method share the comment above the first. */
export const documentedMethods = documented(
  ':matches(MethodDefinition, TSAbstractMethodDefinition)',
  'what it does',
);

function documented(selector: string, subject: string): StyleRule {
  const messages = { missing: `Put a /** comment */ above {{name}} that says ${subject}.` };
  return styleRule({ messages }, (context) => ({
    [selector](node: TSESTree.ClassDeclaration | TSESTree.MethodDefinition) {
      const { sourceCode } = context;
      const nameOf = (each: TSESTree.Node | undefined): string =>
        each && 'key' in each ? sourceCode.getText(each.key) : '';
      const siblings: TSESTree.Node[] = node.parent.type === 'ClassBody' ? node.parent.body : [];
      const previous = siblings[siblings.indexOf(node) - 1];
      const isOverload = nameOf(previous) === nameOf(node) && isSignature(previous);

      const starts = [
        node,
        ...node.decorators.slice(0, 1),
        ...(node.parent.type.startsWith('Export') ? [node.parent] : []),
      ];
      const isDocumented = starts
        .flatMap((start) => sourceCode.getCommentsBefore(start))
        .some(({ type, value }) => type === 'Block' && /^\*.*\p{L}/su.test(value));
      if (!isDocumented && !isOverload) {
        const name = 'key' in node ? nameOf(node) : (node.id?.name ?? 'the class');
        context.report({
          node: ('key' in node ? node.key : node.id) ?? node,
          messageId: 'missing',
          data: { name },
        });
      }
    },
  }));
}

/** An abstract getter has no body either, but the setter after it is not its overload. */
function isSignature(member: TSESTree.Node | undefined): boolean {
  const isMethod =
    member?.type === 'MethodDefinition' || member?.type === 'TSAbstractMethodDefinition';
  return isMethod && member.value.body === null && member.kind !== 'get' && member.kind !== 'set';
}

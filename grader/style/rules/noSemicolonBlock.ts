import { styleRule } from './rule';

/** `{ ; }` does as little as `{}`, and Prettier turns it into that, but no-empty lets it pass. */
export const noSemicolonBlock = styleRule(
  { messages: { empty: 'This block is empty. Replace the ; with a comment that says why.' } },
  (context) => ({
    BlockStatement(node) {
      if (
        !node.parent.type.includes('Function') &&
        node.body.length > 0 &&
        node.body.every(({ type }) => type === 'EmptyStatement') &&
        context.sourceCode.getCommentsInside(node).length === 0
      ) {
        context.report({ node, messageId: 'empty' });
      }
    },
  }),
);
